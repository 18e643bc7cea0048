// The Notices page: says whether this browser can show notices, and subscribes it.

const form = document.getElementById("this-device");
const { worker, siteKey, endpoint } = form.dataset;
const saveButton = form.querySelector("[data-subscribe]");
// An iPad's User-Agent says that it is a Mac. Only Apple's browsers have navigator.standalone.
const isAppleBrowserTab = navigator.standalone === false && navigator.maxTouchPoints > 1;

function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "serviceWorker" in navigator)) {
    return isAppleBrowserTab ? "not-installed" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : "";
}

function explain(reason) {
  for (const each of form.querySelectorAll("[data-reason]")) each.hidden = each.dataset.reason !== reason;
}

function isForThisSite(subscription) {
  const key = btoa(String.fromCharCode(...new Uint8Array(subscription.options.applicationServerKey)));
  return key.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") === siteKey;
}

async function subscribe() {
  await navigator.serviceWorker.register(worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  // A browser may go on offering a subscription that its service has dropped.
  const wasDropped = "ended" in form.dataset;
  if (old && (wasDropped || !isForThisSite(old))) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: siteKey });
}

saveButton.addEventListener("click", async () => {
  saveButton.disabled = true;
  try {
    // First, since Safari asks only in direct answer to a tap.
    const permission = await Notification.requestPermission();
    if (permission !== "granted") return explain(permission === "denied" ? "denied" : "unanswered");
    const { endpoint, keys } = (await subscribe()).toJSON();
    for (const [name, value] of Object.entries({ endpoint, ...keys })) form.elements[name].value = value;
    form.requestSubmit();
  } catch {
    explain("failed");
  } finally {
    saveButton.disabled = false;
  }
});

const reason = obstacle();
explain(reason);
form.querySelector("[data-choices]").hidden = Boolean(reason);

if (endpoint && !reason) {
  const registration = await navigator.serviceWorker.getRegistration();
  const current = await registration?.pushManager.getSubscription();
  if (current?.endpoint !== endpoint) explain("forgotten");
}
