// Which season to show. It is part of the first paint, so it needs only the clock and the time zone's name.

/** @typedef {(typeof SEASONS)[number]} Season */

/** From December, in the north. */
export const SEASONS = /** @type {const} */ (['winter', 'spring', 'summer', 'autumn']);

/** Regions and cities in the names of zones south of the equator. */
const SOUTHERN = `Antarctica Argentina Australia Brazil Chile NZ
  Blantyre Bujumbura Dar_es_Salaam Gaborone Harare Johannesburg Kigali Kinshasa Luanda Lubumbashi Lusaka Maputo Maseru
  Mbabane Windhoek Antananarivo Comoro Mahe Mauritius Mayotte Reunion St_Helena Stanley
  Araguaina Asuncion Bahia Belem Buenos_Aires Campo_Grande Catamarca Cordoba Coyhaique Cuiaba Fortaleza Jujuy La_Paz Lima
  Maceio Manaus Mendoza Montevideo Porto_Velho Punta_Arenas Recife Rio_Branco Santiago Sao_Paulo
  Dili Jakarta Jayapura Makassar Apia Auckland Chatham Easter Efate Fiji Guadalcanal Norfolk Noumea Pago_Pago
  Port_Moresby Rarotonga Tahiti Tongatapu`.split(/\s+/);

/** @param {string} zone */
export function hemisphereOf(zone = Intl.DateTimeFormat().resolvedOptions().timeZone) {
  return zone.split('/').some((part) => SOUTHERN.includes(part)) ? 'south' : 'north';
}

/**
 * @param {string | undefined} setting A season, a hemisphere, or anything else to guess the hemisphere.
 * @param {Date} date
 * @returns {Season}
 */
export function chooseSeason(setting, date = new Date()) {
  const fixed = SEASONS.find((season) => season === setting);
  if (fixed) return fixed;
  const hemisphere = setting === 'north' || setting === 'south' ? setting : hemisphereOf();
  const quarter = Math.floor((date.getMonth() + 1) / 3);
  return SEASONS[(quarter + (hemisphere === 'south' ? 2 : 0)) % 4];
}
