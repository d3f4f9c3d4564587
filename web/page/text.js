// What the page says before the game can say anything, or after it has stopped.

/** An exported game's page has that game's name in place of Rebote's. */
export const gameName = document.title;

const ENGLISH = {
  licences: "Licences",
  oldBrowser: `This browser cannot run ${gameName}`,
  oldBrowserHelp: "It needs WebAssembly with exceptions, as in Chrome or Edge 137, Firefox 131, Safari 18.4 or later.",
  noGraphics: `This browser cannot draw ${gameName}`,
  noGraphicsHelp:
    "It needs WebGPU or WebGL 2. Switch on hardware acceleration in its settings, or try another browser.",
  notLoaded: `${gameName} could not be loaded`,
  notLoadedHelp: "Check your connection, and try again.",
  notStarted: `${gameName} could not start`,
  badLink: "This link cannot be played",
  crashed: `${gameName} has crashed`,
  crashedHelp: "The fault is its own. Your scores and your last save are kept.",
  tryAgain: "Try again",
  playWithout: "Play without it",
  otherSite: "Load this from another site?",
  otherSiteHelp:
    "The link asks for these files. They can change the game, but cannot reach your other files or the network. " +
    "That site will see your visit.",
  load: "Load",
  pasteHere: "Paste it here:",
  verifying: "Checking the replay…",
  verified: "The replay is verified",
  notVerified: "The replay is not verified",
  watch: "Watch it",
  noStudio: "The studio could not start",
  studioWithout: "Open it without the link",
  otherStudio: "The studio is open in another tab",
  otherStudioHelp: "Two would overwrite each other's work. Close the other, and this one will start.",
  downloadWork: "Download my work",
  discardWork: "Discard my work",
  discardWorkSurely: "Delete all your work in the studio? This cannot be undone.",
};

/** @type {typeof ENGLISH} */
const SPANISH = {
  licences: "Licencias",
  oldBrowser: `Este navegador no puede ejecutar ${gameName}`,
  oldBrowserHelp:
    "Hace falta WebAssembly con excepciones, como en Chrome o Edge 137, Firefox 131, Safari 18.4 o posteriores.",
  noGraphics: `Este navegador no puede dibujar ${gameName}`,
  noGraphicsHelp:
    "Hace falta WebGPU o WebGL 2. Activa la aceleración por hardware en sus ajustes o prueba otro navegador.",
  notLoaded: `No se ha podido cargar ${gameName}`,
  notLoadedHelp: "Comprueba tu conexión y vuelve a intentarlo.",
  notStarted: `${gameName} no ha podido arrancar`,
  badLink: "No se puede jugar con este enlace",
  crashed: `${gameName} ha fallado`,
  crashedHelp: "El fallo es suyo. Tus puntuaciones y tu última partida guardada se conservan.",
  tryAgain: "Reintentar",
  playWithout: "Jugar sin eso",
  otherSite: "¿Cargar esto desde otro sitio?",
  otherSiteHelp:
    "El enlace pide estos archivos. Pueden cambiar el juego, pero no llegar a tus otros archivos ni a la red. " +
    "Ese sitio verá tu visita.",
  load: "Cargar",
  pasteHere: "Pégalo aquí:",
  verifying: "Comprobando la repetición…",
  verified: "La repetición está verificada",
  notVerified: "La repetición no está verificada",
  watch: "Verla",
  noStudio: "El estudio no ha podido arrancar",
  studioWithout: "Abrirlo sin el enlace",
  otherStudio: "El estudio está abierto en otra pestaña",
  otherStudioHelp: "Con dos, uno pisaría el trabajo del otro. Cierra el otro y este arrancará.",
  downloadWork: "Descargar mi trabajo",
  discardWork: "Descartar mi trabajo",
  discardWorkSurely: "¿Borrar todo tu trabajo en el estudio? No se puede deshacer.",
};

export const language = /^es\b/.test(navigator.language) ? "es" : "en";
export const text = language === "es" ? SPANISH : ENGLISH;
