import type { TranslatedErrorText } from "../ErrorText";
import { t as browser } from "./browserErrors";

export const t: TranslatedErrorText = {
  byCode: {
    // Any route
    invalid_json: "El servidor no pudo leer la solicitud.",
    invalid_field: "Uno de los valores no es válido. Revisa lo que escribiste.",
    missing_field: "Falta un dato obligatorio.",
    body_too_large: "Son demasiados datos.",
    idempotency_key_reused: "No se aceptó la solicitud. Repítela.",
    not_a_picture: "Ese archivo no es una imagen o está dañado.",
    picture_too_large: "La imagen es demasiado grande: hasta 1 MB y 4096 píxeles de lado.",
    picture_not_found: "Esa imagen no existe.",
    token_required: "No se pudo identificar al jugador. Recarga la página.",
    invalid_token: "El servidor no conoce a ese jugador.",
    not_yours: "Esto es de otro jugador.",
    route_not_found: "No hay nada en esta dirección.",
    method_not_allowed: "El servidor no acepta esa solicitud. Recarga la página.",
    rate_limited: "Demasiadas solicitudes. Espera un poco.",
    internal_error: "Algo salió mal en el servidor.",
    too_many_pictures: "Puedes guardar 300 imágenes. Borra alguna primero.",
    unavailable: "El servidor no está disponible. Inténtalo en un momento.",

    // Games
    game_not_found: "Esa partida no existe. Puede que el enlace haya caducado.",
    game_over: "Esta partida ya terminó.",
    no_hints: "Este juego no tiene pistas.",
    no_such_round: "La partida no tiene esa ronda.",
    cell_off_grid: "Esa casilla no está en el tablero.",
    attempt_used: "Ya usaste tu intento en este reto y lo borraste.",
    bad_letter: "Escribe una sola letra del alfabeto de este juego.",
    letter_repeated: "Ya probaste esa letra.",

    // Sources of words
    category_not_found: "Esa categoría no existe.",
    category_too_large: "La categoría, con sus pistas, es demasiado grande.",
    list_not_found: "Esa lista no existe. Puede que se haya eliminado.",
    document_not_found: "Ese documento no existe. Puede que se haya eliminado.",
    course_not_found: "Este curso no tiene documentos.",
    too_many_documents: "Puedes guardar hasta 100 documentos. Elimina los que no necesites.",
    no_clue_bank:
      "No hay un banco de pistas para este idioma, y hace falta para un mini, un midi o para rellenar huecos.",
    not_a_crossword: "Ese archivo no es un crucigrama .puz ni .ipuz.",
    puzzle_diagramless: "Es un crucigrama sin diagrama, y aquí no se puede jugar.",
    puzzle_has_no_solution: "El archivo no trae la solución completa, así que no se pueden comprobar las respuestas.",
    puzzle_scrambled:
      "La solución de ese archivo está cifrada. Desbloquéala con su clave en Across Lite y guárdalo de nuevo.",
    puzzle_too_large:
      "El crucigrama es demasiado grande: para jugar, el máximo es 25 × 25 y 50 000 caracteres de texto.",
    puzzle_unsupported: "Ese crucigrama tiene barras, casillas o pistas especiales que aquí no se admiten.",
    no_word_fits: "Ninguna palabra de la lista encaja.",
    stale_revision: "Esta lista ya se cambió en otro lugar.",
    too_few_terms: "Hay muy pocos términos con definición. Para jugar hacen falta al menos tres.",
    model_needed:
      "Para encontrar términos en un texto en este idioma hace falta un modelo de lenguaje, y no hay ninguno disponible. Marca los términos en negrita o usa una lista de palabras.",

    // Files
    file_too_large: browser.byCode.file_too_large,
    archive_too_large: "El archivo es demasiado grande al descomprimirlo. Sube una parte.",
    text_too_long: "El texto es demasiado largo. Sube una parte.",
    unsupported_file: "No se puede leer ese archivo. Guárdalo como .txt, .docx o .pdf.",
    damaged_file: "El archivo está dañado o incompleto. Vuelve a guardarlo.",
    encrypted_file: "El archivo está protegido con contraseña o contra copia. Guarda una copia sin protección.",
    scanned_file: "El archivo solo tiene imágenes. Pásalo antes por un reconocimiento de texto.",
    no_text: "Aquí no hay texto.",
    not_a_list: "Es un texto corrido, no una lista. Súbelo como documento o escribe un término por línea.",

    // The solver, and a game's review
    no_rows: "Escribe al menos un intento.",
    conflicting_rows: "Ninguna palabra daría esos colores.",

    // Challenges
    challenge_not_found: "Ese reto no existe. Puede que se haya eliminado o que el enlace esté mal escrito.",
    challenge_closed: "Este reto ya no admite jugadores.",
    offensive_name: "Ese nombre no puede aparecer en la clasificación. Elige otro.",
    game_not_over: "Primero termina esta partida.",
    game_not_owned: "Esta partida está abierta a cualquiera, así que no puede ser un reto.",
    unranked_game: "Las respuestas de esta partida se pueden consultar, así que no puede ser un reto.",
    too_many_challenges: "Tienes demasiados retos. Elimina los que no necesites.",
    closes_in_past: "La hora de cierre ya pasó.",
    entry_not_found: "Ese resultado ya no existe.",

    // Classes
    class_not_found: "Esa clase no existe.",
    code_not_found: "El código es incorrecto o ya no es válido.",
    lesson_not_started: "La clase aún no ha empezado.",
    not_in_class: "Esta actividad es para una sola clase. Entra con el código de tu tarjeta.",
    pupil_not_found: "Ese alumno no existe.",
    too_many_classes: "Puedes tener hasta 50 clases. Elimina alguna primero.",
    too_many_members: "Una clase admite hasta 200 alumnos y 10 docentes invitados.",

    // Crossword
    no_such_clue: "Esa pista no existe.",
    answer_length: "La respuesta tiene otro número de letras.",
    not_a_letter_cell: "En esa casilla no va ninguna letra.",
    cell_settled: "Esa letra ya se conoce.",

    // Hangman
    round_complete: "Esta ronda ya terminó.",
    hint_used: "Ya usaste una pista en esta ronda.",
    no_hint_tokens: "No te quedan pistas.",
    scope_too_large: "Estos documentos superan los dos millones de caracteres. Marca menos.",

    // Lists and printing
    too_many_entries: "Una lista admite 500 palabras como máximo. Divídela en varias.",
    no_entries: "No se encontraron palabras: la lista está vacía o solo tiene encabezados.",
    too_many_lists: "Puedes guardar hasta 500 listas. Elimina alguna primero.",
    no_usable_words: "Hace falta al menos una palabra de dos letras o más.",
    print_too_large: "El archivo sería demasiado grande. Pide menos copias, pasatiempos o palabras.",
    unprintable_letter: "La lista tiene letras que no están en la fuente de impresión.",
    too_many_letters_for_puz: "El formato .puz no admite tantas letras distintas. Elige .ipuz.",

    // Wordle
    not_in_word_list: "Esa palabra no está en el diccionario.",
    wrong_length: "La palabra tiene otro número de letras.",
    wrong_alphabet: "La palabra tiene letras de otro alfabeto.",
    hard_mode: "En el modo difícil, las letras acertadas se quedan en su lugar y hay que usar todas las descubiertas.",
    no_hints_left: "No quedan más pistas.",

    // Word search
    nothing_to_hint: "Ya no hay nada que señalar.",
    select_in_challenge: "En un reto, las palabras se marcan en la cuadrícula, no se escriben.",

    // Wrdler
    no_free_letters: "Ya gastaste las dos letras gratis.",
    cell_uncovered: "Esa casilla ya está destapada.",
    bad_word: "Escribe una palabra de 4 a 6 letras del alfabeto de este juego.",
    word_repeated: "Esa palabra ya se probó o ya está resuelta.",
    reveal_first: "Primero destapa una casilla o gasta una letra gratis.",
    // Study
    duplicate_term: "Este documento ya tiene ese término.",
    no_clues: "Estas palabras no tienen pistas. Añádelas o elige otro juego.",
    no_translations: "Para jugar al revés, las pistas deben ser traducciones de hasta cuatro palabras.",
    no_wordle_words: "Aquí no hay palabras de la longitud necesaria: de 4 a 7 letras.",
    not_a_hidden_letter: "Esa letra ya se ve.",
    too_many_terms: "Un documento puede tener 300 términos. Cambia uno de los que quitaste.",
  },
  fallback: () => browser.unknown,
};
