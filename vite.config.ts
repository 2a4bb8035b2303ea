import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

/** GitHub Pages sets no headers, so the policy goes in a meta tag. Inlined code is allowed by its hash. */
function contentSecurityPolicy(offline: boolean): Plugin {
  return {
    name: "content-security-policy",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") throw new Error("The build made no index.html.");
        const html = String(page.source);
        const sources = (pattern: RegExp) =>
          offline
            ? `'sha256-${createHash("sha256")
                .update(html.match(pattern)?.[1] ?? "")
                .digest("base64")}'`
            : "'self'";
        const policy = [
          "default-src 'none'",
          `script-src ${sources(/<script[^>]*>(.*?)<\/script>/s)} 'wasm-unsafe-eval'`,
          `style-src ${sources(/<\/script>\s*<style[^>]*>(.*?)<\/style>/s)}`,
          `connect-src ${offline ? "data:" : "'self'"}`,
          "img-src 'self' data:",
          `worker-src blob:${offline ? "" : " 'self'"}`,
          "base-uri 'none'",
          "form-action 'none'",
        ].join("; ");
        page.source = html.replace(
          "<title>",
          `<meta http-equiv="Content-Security-Policy" content="${policy}" /><title>`,
        );
        if (offline) page.fileName = "offline.html";
      },
    },
  };
}

/** Starts the module's download beside the script's, in place of after it. */
const preloadModule: Plugin = {
  name: "preload-module",
  transformIndexHtml(_, { bundle = {} }) {
    const href = `./${Object.keys(bundle).find((name) => name.endsWith(".wasm"))}`;
    return [{ tag: "link", attrs: { rel: "preload", as: "fetch", href }, injectTo: "head" }];
  },
};

/** Serves the whole site from the browser's cache. A new version takes over at once: an open tab has all its code. */
const serviceWorker = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["index.html", "**/*.{js,css,wasm}"],
    maximumFileSizeToCacheInBytes: 8 << 20,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    skipWaiting: true,
    clientsClaim: true,
    // Its test of what is outdated would also catch a copy of the site in a folder below.
    cleanupOutdatedCaches: false,
    inlineWorkboxRuntime: true,
    // The digits are kept only by those who have used them. They never change.
    runtimeCaching: [
      {
        urlPattern: /\/digits(All)?\.bin$/,
        handler: "CacheFirst",
        options: { cacheName: "backprop-playground-digits" },
      },
    ],
  },
});

export default defineConfig(({ mode }) => {
  const offline = mode === "offline";
  return {
    // GitHub Pages serves a project under /its-name/.
    base: "./",
    publicDir: false,
    logLevel: "warn",
    plugins: [offline ? viteSingleFile() : [preloadModule, serviceWorker], contentSecurityPolicy(offline)],
    build: {
      emptyOutDir: !offline,
      target: "es2022",
      modulePreload: { polyfill: false },
      // What is fetched late keeps its name, so that a tab from before a redeploy still finds it.
      rolldownOptions: {
        output: {
          chunkFileNames: "[name].js",
          assetFileNames: ({ names }) => (names[0]?.endsWith(".bin") ? "[name].bin" : "assets/[name]-[hash][extname]"),
        },
      },
    },
  };
});
