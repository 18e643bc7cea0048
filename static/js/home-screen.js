// The page that an app on the Home Screen starts at. Its fragment may hold a link that works once.

const field = document.getElementById("app-link");
const isApp = matchMedia("(display-mode: standalone)").matches || navigator.standalone;
const toTable = document.getElementById("to-table");

if (location.hash) field.value = location.href;

if (toTable) {
  if (isApp) location.replace(toTable.href);
} else if (location.hash) {
  history.replaceState(null, "", location.pathname);
  // In a browser the link waits for a press, since someone else may have sent it.
  if (isApp && "signedOut" in field.form.dataset) field.form.requestSubmit();
}
