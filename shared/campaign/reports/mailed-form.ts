/** Browsers, workers and Node all have it, though the core is compiled with the types of none. */
declare const URL: new (url: string) => { hostname: string };

/** An address as headers and links must have it: an international domain goes as punycode. The rest has no such form. */
export function mailedForm(address: string): string {
  const at = address.lastIndexOf('@') + 1;
  const domain = address.slice(at);
  // A URL would end its host at any of these marks, and so name another domain.
  if (!/\P{ASCII}/u.test(domain) || /[/\\?#%:]/.test(domain)) return address;
  try {
    return address.slice(0, at) + new URL(`http://${domain}`).hostname;
  } catch {
    return address;
  }
}
