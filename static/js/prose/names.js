/** Asks the server about names, for this seat or for the one that a GM is viewing the table as. */
export async function askAbout(address, pairs) {
  const query = new URLSearchParams([...new URLSearchParams(location.search), ...pairs]);
  const response = await fetch(`${address}?${query}`, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
