/** What localStorage holds of a table, over all of its pages. */
export const storedRows = ({ page }, table) =>
  page.evaluate(
    (table) =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith('snowstack:2:'))
        .flatMap(([, text]) => JSON.parse(text).facts[table] ?? []),
    table,
  );
