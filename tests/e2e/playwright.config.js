import { defineConfig } from "@playwright/test";
import flags from "./flags.cjs";

export default defineConfig({
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 650 },
    launchOptions: { executablePath: process.env.CHROMIUM, args: flags },
  },
});
