// Package browser has only tests. They play the web build in headless Chromium, and any error on a page's
// console fails them. Set SHOTS to a folder to keep their screenshots.
package browser
