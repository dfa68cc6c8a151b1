import { readRoster, writeRoster } from "../src/pages/classes/roster";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const BOTH = "Ada Lovelace, 1042\nBen Okri, 1043";

test("a roster reads the same however a school's system wrote it", () => {
  for (const text of [
    BOTH,
    "1. Ada Lovelace, 1042\n\n2) Ben\tOkri\t1043",
    "1\tAda Lovelace\t1042\tada2@school.test\t2015-12-10\n2\tBen Okri\t1043\tben@school.test\t03/04/2016",
    "sep=;\r\nName;ID\r\nAda Lovelace;1042\r\n;\r\nBen Okri;1043\r\n",
    "Class 4B,,\nNo.,Student Name,Student #\n1,Ada Lovelace,1042\nNo.,Student Name,Student #\n2,Ben Okri,1043",
    'Last name,First name,Address,ID number\nLovelace,Ada,"1 High St,\nLeeds",1042\nOkri,Ben,,1043',
    "StudentID,FirstName,LastName,FullName,ParentName\n1042,Ada,Lovelace,Ada Lovelace,Anne\n1043,Ben,Okri,Ben Okri,Sam",
    "Legal Surname\tLegal Forename\tPreferred Surname\tUPN\nLovelace\tAda\tLovelace\t1042\nOkri\tBen\tOkri\t1043",
    "Nº;Apellidos;Nombre del alumno;Matrícula\n1;Lovelace;Ada;1042\n2;Okri;Ben;1043",
    "Фамилия;Имя;Отчество;Номер ученика\nLovelace;Ada;;1042\nOkri;Ben;;1043",
    "Name;Vorname;ID\nLovelace;Ada;1042\nOkri;Ben;1043",
  ]) {
    expect(writeRoster(readRoster(text)), text).toBe(BOTH);
  }
});

test("a roster keeps namesakes, both surnames and names that hold a number", () => {
  for (const [text, names] of [
    ["Ada\nAda", ["Ada", "Ada"]],
    ["Name\nLovelace, Ada", ["Lovelace Ada"]],
    ["Ada, Ben, Cleo", ["Ada", "Ben", "Cleo"]],
    ['Pupil,Year\n"Lovelace, Ada",4', ["Lovelace Ada"]],
    ["Nombre,Primer apellido,Segundo apellido\nAna,Gil,Gil", ["Ana Gil Gil"]],
    ["Student 1\nStudent 2, 77", ["Student 1", "Student 2"]],
    ["07\n08", ["07", "08"]],
  ] as const) {
    expect(
      readRoster(text).map(({ name }) => name),
      text,
    ).toEqual(names);
  }
});

test("an id without a digit stays an id when a file's pupils are written out", () => {
  const pupils = [{ name: "Ada Lovelace", externalId: "adal" }, { name: "Ben Okri" }];

  expect(readRoster(writeRoster(pupils))).toEqual(pupils);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a file's pupils are shown before the class is made, and its other columns are never saved", async ({
    page,
  }) => {
    const csv = "Surname,Forename,Email,ID\nNúñez,Ada,a@school.test,7\nNúñez,Ada,b@school.test,8\n";
    await page.goto("/classes");
    await page.getByLabel("Class name").fill("4B");
    await page
      .getByLabel("Or read them from a file")
      .setInputFiles({ name: "4B.csv", mimeType: "text/csv", buffer: Buffer.from(`\uFEFF${csv}`, "utf16le") });
    await expect(page.getByLabel("Pupils")).toHaveValue("Ada Núñez, 7\nAda Núñez, 8");
    await expect(page.getByText("Ada Núñez (7) · Ada Núñez (8)")).toBeVisible();
    await expectAccessible(page);

    const made = page.waitForResponse(
      (reply) => reply.request().method() === "POST" && reply.url().endsWith("/classes"),
    );
    await page.getByRole("button", { name: "Make the class" }).tap();
    expect((await (await made).json()).pupils).toMatchObject([
      { name: "Ada Núñez", externalId: "7" },
      { name: "Ada Núñez", externalId: "8" },
    ]);
  });
});
