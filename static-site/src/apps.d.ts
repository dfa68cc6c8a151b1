/** Made by plugins/languages.ts. */
declare module "virtual:apps" {
  export const apps: Record<import("./i18n/languages").Language, () => Promise<typeof import("./app/App")>>;
}
