'use strict';
// The page of the serve command: sends text to the API, and browses the resources.

const byId = id => document.getElementById(id);
const LINKED_COLUMNS = { synset: 'synset', synsets: 'synset', frame: 'frame', frames: 'frame', role: 'role', unit: 'word', word: 'word', page: 'page' };
let latestUpload = 0;

async function ask(path, parameters, body) {
  const response = await fetch('api/' + path + '?' + new URLSearchParams(parameters), body === undefined ? {} : { method: 'POST', body });
  const json = await response.json();
  if (!response.ok) throw new Error(json.error);
  return json;
}

function say(message, failed) {
  byId('status').textContent = message;
  byId('status').classList.toggle('failed', failed);
}

/** A parser's output is validated, and anything else annotated. */
async function show(body, name) {
  const upload = ++latestUpload;
  say('Working…', false);
  try {
    const text = await ask('annotate', { name, validate: true, repair: byId('repair').checked }, body);
    if (upload !== latestUpload) return;
    new Viewer(byId('picture'), [text], (kind, chosen) => { location.hash = address(kind, chosen); });
    say(text.faults.join('\n'), true);
  } catch (fault) {
    say(fault.message, true);
  }
}

const address = (kind, name, language = byId('language').value) => '#' + new URLSearchParams({ kind, name, language });

function cell(column, value) {
  if (column === 'probability' || column === 'score') {
    const filled = element('i');
    filled.style.width = 100 * value + '%';
    return element('td', 'score', element('span', 'meter', filled), value.toFixed(2));
  }
  const kind = LINKED_COLUMNS[column];
  if (!kind) return element('td', '', value);
  const names = column.endsWith('s') ? value.split(' ') : [value];
  return element('td', '', ...names.flatMap(name => [Object.assign(element('a', '', name), { href: address(kind, name, kind === 'word' ? 'en' : undefined) }), ' ']));
}

function table({ title, columns, rows }) {
  return [element('h3', '', title), element('div', 'scroll', element('table', '',
    element('tr', '', ...columns.map(column => element('th', '', column))),
    ...rows.map(row => element('tr', '', ...row.map((value, i) => cell(columns[i], value))))))];
}

/** The question is in the address, so that the browser's history works. */
async function browse() {
  const hash = location.hash;
  if (hash.length < 2) return byId('panel').close();
  const content = await (hash === '#frames' ? ask('frames', {}) : ask('lookup', hash.slice(1)))
    .then(answer => [element('h2', '', answer.title), ...answer.tables.flatMap(table)], fault => [element('p', 'status failed', fault.message)]);
  if (hash !== location.hash) return;
  byId('answer').replaceChildren(...content);
  if (!byId('panel').open) byId('panel').showModal();
  byId('panel').scrollTop = 0;
}

byId('annotate').onclick = () => show(byId('text').value, 'Your text');
byId('open').onclick = () => byId('file').click();
byId('file').onchange = event => [...event.target.files].forEach(file => show(file, file.name));
byId('file').onclick = event => { event.target.value = ''; };
document.ondragover = event => event.preventDefault();
document.ondrop = event => {
  const file = event.dataTransfer.files[0];
  if (file) {
    event.preventDefault();
    show(file, file.name);
  }
};
byId('search').onsubmit = event => {
  event.preventDefault();
  location.hash = address(byId('kind').value, byId('name').value);
};
document.querySelector('.close').onclick = () => byId('panel').close();
byId('panel').onclose = () => history.replaceState(null, '', location.pathname);
onhashchange = browse;
browse();
