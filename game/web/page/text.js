// The page's own words, in the game's languages. They can't be in `data/text`, since they are needed
// before that is downloaded. The game's terms are those of its files there.

const en = {
  downloading: ({ received, total }) => `Downloading: ${received} of ${total} MB`,
  preparing: "Preparing the world…",
  otherTab: "The game is open in another tab. Close that one to play here.",

  oldBrowser: "This browser is too old for the game",
  oldBrowserBody: "Update it, or try a current Chrome, Edge or Firefox.",
  noWebGl: "The game needs WebGL 2",
  noWebGlBody:
    "This browser doesn't offer it. Switch on hardware acceleration in its settings, update your graphics driver, or try another browser.",
  download: "The game couldn't be downloaded",
  downloadBody: "Check your connection, and load it again. Your progress is safe.",
  contextLost: "The browser has reset the graphics",
  contextLostBody: "Your progress is safe. If you were in a run, load the game again and choose Continue.",
  crash: "The game has stopped on a fault",
  crashBody: "Sorry about that. A run can be continued from its last autosave. Please send the text below with a bug report.",
  restart: "The game must load again",
  restartBody: "The browser isn't keeping your files, so export them first, and import them afterwards.",
  reload: "Load again",
  withoutMods: "Load without mods",
  rescue: "Export my files",

  music: "The music couldn't be downloaded. The game plays without it.",
  blocked: "This browser doesn't let the game store anything. You can play, but export your files before you leave, or they are lost.",
  full: "The browser's storage is full, so your latest progress isn't stored. Make room, or export your files before you leave.",
  retry: "Try again",
  export: "Export",
  hide: "Hide",

  openReplay: "Open a replay…",
  addMod: "Add a mod…",
  files: "My files",
  filesBody:
    "Your progress is kept in this browser only, and clearing the site's data deletes it. Export it for a backup, or to play on in the desktop game.",
  exportAll: "Export all",
  import: "Import…",
  close: "Close",
  notices: "Third-party notices",
  downloadFile: "Download",
  delete: "Delete",
  confirmDelete: ({ name }) => `Delete ${name} for good?`,
  deleted: ({ name }) => `${name} is deleted. The game loads again when you close this.`,
  imported: ({ name }) => `${name} is imported. The game loads again when you close this.`,
  leftOut: ({ cause }) => `Left out: ${cause}`,
  refused: ({ name, cause }) => `${name} can't be imported: ${cause}`,
  tooLarge: ({ limit }) => `it is larger than the limit of ${limit} MiB`,
};

const ko = {
  downloading: ({ received, total }) => `내려받는 중: ${received} / ${total} MB`,
  preparing: "세계를 준비하는 중…",
  otherTab: "게임이 다른 탭에 열려 있습니다. 여기서 하려면 그 탭을 닫으세요.",

  oldBrowser: "브라우저가 너무 오래되었습니다",
  oldBrowserBody: "브라우저를 업데이트하거나 최신 Chrome, Edge, Firefox를 사용하세요.",
  noWebGl: "WebGL 2가 필요합니다",
  noWebGlBody:
    "이 브라우저에서는 WebGL 2를 쓸 수 없습니다. 브라우저 설정에서 하드웨어 가속을 켜거나, 그래픽 드라이버를 업데이트하거나, 다른 브라우저를 사용하세요.",
  download: "게임을 내려받지 못했습니다",
  downloadBody: "연결을 확인하고 다시 불러오세요. 진행 상황은 안전합니다.",
  contextLost: "브라우저가 그래픽을 초기화했습니다",
  contextLostBody: "진행 상황은 안전합니다. 도전 중이었다면 게임을 다시 불러온 뒤 이어하기를 선택하세요.",
  crash: "게임 오류 발생",
  crashBody: "불편을 드려 죄송합니다. 도전은 마지막 자동 저장부터 이어 할 수 있습니다. 버그를 제보할 때 아래 내용을 함께 보내 주세요.",
  restart: "게임을 다시 불러와야 합니다",
  restartBody: "브라우저가 파일을 보관하지 못하고 있습니다. 먼저 파일을 내보내고, 다시 불러온 뒤에 가져오세요.",
  reload: "다시 불러오기",
  withoutMods: "모드 없이 불러오기",
  rescue: "내 파일 내보내기",

  music: "음악을 내려받지 못했습니다. 음악 없이 게임을 계속합니다.",
  blocked: "이 브라우저에는 아무것도 저장할 수 없습니다. 게임은 할 수 있지만, 나가기 전에 파일을 내보내지 않으면 사라집니다.",
  full: "브라우저의 저장 공간이 가득 차서 최근 진행 상황을 저장하지 못했습니다. 공간을 확보하거나 나가기 전에 파일을 내보내세요.",
  retry: "다시 시도",
  export: "내보내기",
  hide: "숨기기",

  openReplay: "리플레이 열기…",
  addMod: "모드 추가…",
  files: "내 파일",
  filesBody:
    "진행 상황은 이 브라우저에만 저장되며, 사이트 데이터를 지우면 함께 삭제됩니다. 백업하거나 데스크톱 게임에서 이어 하려면 내보내세요.",
  exportAll: "모두 내보내기",
  import: "가져오기…",
  close: "닫기",
  notices: "서드 파티 고지",
  downloadFile: "내려받기",
  delete: "삭제",
  confirmDelete: ({ name }) => `${name} 파일을 영구히 삭제할까요?`,
  deleted: ({ name }) => `${name} 파일을 삭제했습니다. 이 창을 닫으면 게임을 다시 불러옵니다.`,
  imported: ({ name }) => `${name} 파일을 가져왔습니다. 이 창을 닫으면 게임을 다시 불러옵니다.`,
  leftOut: ({ cause }) => `제외됨: ${cause}`,
  refused: ({ name, cause }) => `${name} 파일을 가져올 수 없습니다: ${cause}`,
  tooLarge: ({ limit }) => `크기 제한인 ${limit} MiB를 넘습니다`,
};

export const LANGUAGES = { en, ko };

/** Returns a message in the page's language. */
export function text(key, variables) {
  const message = LANGUAGES[document.documentElement.lang][key];
  return variables ? message(variables) : message;
}

/** Gives an element a message, which changes with the language from then on. */
export function label(element, key) {
  element.dataset.text = key;
  element.textContent = text(key);
  return element;
}

/** Chooses as the game does: the language in `settings.toml`, or else the browser's, or else English. */
export function chooseLanguage(settings = new Uint8Array()) {
  const wanted = new TextDecoder().decode(settings).match(/^\s*language\s*=\s*["']([^"']+)/m)?.slice(1) ?? [];
  const codes = [...wanted, ...navigator.languages].map((locale) => locale.split(/[-_.]/)[0].toLowerCase());
  document.documentElement.lang = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  for (const element of document.querySelectorAll("[data-text]")) label(element, element.dataset.text);
}
