// The sentences for when the module, which holds all the others, does not work.

const ITALIAN = {
  damaged: "Il programma non si avvia: il file potrebbe essere danneggiato. Procuratene una nuova copia.",
  incomplete: "Il file è incompleto, quindi il laboratorio non può funzionare. Procuratene una nuova copia.",
  stopped: "La pagina si è fermata per un errore interno.",
  advice: "Non dipende da te. Premi Riprendi: la pagina si ricarica e torna al punto in cui eri.",
  unsaved: "Il lavoro non salvato andrà perso. Prima di riprendere puoi copiarlo dalla pagina.",
  resume: "Riprendi",
  look: "Mostra la pagina",
  restart: "Ricomincia dall’inizio",
};

const ENGLISH: typeof ITALIAN = {
  damaged: "The program does not start: the file may be damaged. Get a fresh copy.",
  incomplete: "The file is incomplete, so the laboratory cannot work. Get a fresh copy.",
  stopped: "The page has stopped on an internal error.",
  advice: "It is not your fault. Press Resume: the page reloads and returns to where you were.",
  unsaved: "Work that is not saved will be lost. You can copy it from the page before you resume.",
  resume: "Resume",
  look: "Show the page",
  restart: "Start from the beginning",
};

export const WORDS: Record<percorsi.Lang, typeof ITALIAN> = { it: ITALIAN, en: ENGLISH };
