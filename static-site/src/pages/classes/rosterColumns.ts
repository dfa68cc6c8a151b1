/** What school systems call a roster's columns: in lower case, without accents, and without a word for "pupil". */
const NAMES = {
  first: /^((preferred|legal) )?(first|given|fore) ?names?$|^(first|prenom|vorname|имя)$/,
  /** The whole name, unless another column holds a part of it. */
  name: /^((full|display) ?)?names?$|^(nombres?( completo| y apellidos?)?|apellidos? y nombres?|nom|фио|ф и о|фамилия и? ?имя( отчество)?|)$/,
  last: /^((preferred|legal) )?(last|family|sur) ?names?$|^(last|(primer |segundo )?apellidos?( [12]| paterno| materno)?|nom de famille|nachname|фамилия)$/,
  id: /^((school|sis|user|local) ?)*(id|identifier)( (number|no))?$|^(upn|(admission|roll) (number|no)|nia|nie|matricula|expediente|identificador|numero de id|(личное|личного) дел[оа]|идентификатор)$/,
};
const PUPIL =
  /(?<=^| )((del?|de la) )?(students?|pupils?|learner|alumn[oa]s?|estudiante|eleve|schuler|ученика?|учащегося)( [as])?(?= |$)/g;

export type Column = keyof typeof NAMES;

/** What a heading says that its column holds, if a roster needs that. */
export function columnOf(heading: string): Column | undefined {
  const words = heading
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
  const rest = words.replace(PUPIL, "").trim();
  // "Number" alone counts the rows.
  if (rest !== words && (/^(number|no|numero|номер)$/.test(rest) || (!rest && heading.includes("#")))) return "id";
  return words ? (Object.keys(NAMES) as Column[]).find((column) => NAMES[column].test(rest)) : undefined;
}
