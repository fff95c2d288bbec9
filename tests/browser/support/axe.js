import AxeBuilder from '@axe-core/playwright';

/** What axe finds wrong with a page, a line for each rule. */
export async function violationsOn(page) {
  // The newer mode is for frames, which the app lacks, and opens a second page at every check.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
}
