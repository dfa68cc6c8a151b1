import { expect, expectAccessible, PHONE, test } from "./fixtures";

test.use(PHONE);

test("Spanish is in the language menu, and its Wordle has a key for Ñ", async ({ page }) => {
  await page.goto("/");
  await page.locator(".language-menu summary").click();
  await page.getByRole("link", { name: "Español" }).click();
  await expect(page).toHaveTitle("Wordyard · Juegos de palabras");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expectAccessible(page);

  const started = await page.request.post("/api/game/new", { data: { type: "wordle", language: "es", seed: 1 } });
  await page.goto(`/es/wordle?id=${(await started.json()).id}`);
  const keyboard = page.getByRole("group", { name: "Teclado" });
  for (const name of [..."SUEÑO", "Intro"]) await keyboard.getByRole("button", { name, exact: true }).click();
  const rows = page.getByRole("list", { name: "Tus intentos" }).getByRole("img");
  await expect(rows.first()).toHaveAccessibleName(/Ñ (gris|amarillo|verde)/);
  await expectAccessible(page);
});
