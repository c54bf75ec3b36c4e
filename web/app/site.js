// What the upload wrote into index.html from site.toml, and where it put the page's files.

const { content, dataset } = document.querySelector('meta[name="application-name"]');

export const SITE_NAME = content;
export const SITE_URL = dataset.url || location.origin;

export const releaseFile = (name) => new URL(name, import.meta.url);
