import { defineConfig } from "vite";
import { descriptors } from "./plugins/descriptors";
import { licences } from "./plugins/licences";
import { noscript } from "./plugins/noscript";
import { serviceWorker } from "./plugins/service-worker";

export default defineConfig({
  // Every address is relative, so that a proxy can serve the app under any path. The page is one level above its files.
  base: "./",
  experimental: {
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `./app/${file}` : { relative: true }),
  },
  plugins: [descriptors(), licences(), noscript(), serviceWorker()],
  css: { transformer: "lightningcss" },
  build: {
    outDir: "../server/tantalus/gateway/static",
    emptyOutDir: true,
    target: ["chrome111", "firefox121", "safari16.4"],
    minify: "terser",
    terserOptions: { compress: { passes: 2 } },
    cssMinify: "lightningcss",
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rollupOptions: { output: { experimentalMinChunkSize: 200 } },
  },
});
