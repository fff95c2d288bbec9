import { t } from '../../platform/language.js';
import { showPage } from '../../ui/page.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function showLooks() {
  showPage(t('title.looks'));
}
