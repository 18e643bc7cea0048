// Shows a notice, and opens its table. It handles no request, so it caches nothing and slows no page.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  const options = {
    body,
    tag,
    renotify: true,
    data: new URL(path, registration.scope).href,
    icon: "{{ static('icons/app-192.png') }}",
    badge: "{{ static('icons/badge.png') }}",
  };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

async function openTable(address) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => page.url.split("#")[0] === address);
  return open ? open.focus() : clients.openWindow(address);
}
