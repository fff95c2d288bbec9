// What mail and chat do to a link.

export const wrap = (text, width, between) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(between);
export const MANGLINGS = {
  'in a chat message': (link) => `[25/12, 18:03] Anna: beat 100% of this #winning ${link} if you can`,
  'before a full stop': (link) => `${link}.`,
  'before an emoji': (link) => `${link}🎄`,
  'in angle brackets': (link) => `<${link}>`,
  'in Markdown': (link) => `[${link}](${link})`,
  'wrapped and quoted': (link) => `Anna wrote:\r\n> > ${wrap(link, 37, '\r\n> > ')}\r\n> bye`,
  'wrapped after the equals sign': (link) => link.replace('=', '=\n'),
  'quoted-printable': (link) => wrap(link.replace('=', '=3D'), 60, '=\r\n'),
  'percent-encoded': (link) => encodeURIComponent(link),
  'encoded twice in a redirect': (link) =>
    `https://mail.example/r?u=${encodeURIComponent(encodeURIComponent(link))}&data=05`,
  'with invisible marks': (link) => `\u200e${wrap(link, 9, '\u200b\u00ad')}\u2069`,
  'with encoded invisible marks': (link) => encodeURI(wrap(link, 50, '\u200b')),
  'from another host': (link) =>
    link.replace('https://example.org/snowstack/', 'http://games.example/index.html?from=chat'),
  'without its address': (link) => ` ${link.split('=')[1]}\n`,
  'beside a hashtag': (link) => `#important ${link} #imports`,
  'as HTML': (link) => `<a href="${link.replace('=', '&#61;')}">${wrap(link, 30, '<wbr>')}</a>&nbsp;`,
  'rewritten by Safe Links': (link) =>
    `https://eur01.safelinks.example/?url=${encodeURIComponent(link)}&amp;data=05%7C02`,
  'rewritten by URL Defense 2': (link) => {
    const escaped = link.replace(/[-_:#=]/g, (mark) => `-${mark.charCodeAt(0).toString(16).toUpperCase()}`);
    return wrap(`https://urldefense.example/v2/url?u=${escaped.replaceAll('/', '_')}&d=DwMFaQ&c=ab`, 76, '\r\n');
  },
  'rewritten by URL Defense 3': (link) => `https://urldefense.example/v3/__${link.replace('#', '*')}__;Iw!!Ab3x$`,
  'after a shortened preview of itself': (link) => `${link.slice(0, 70)}… ${link}`,
};
