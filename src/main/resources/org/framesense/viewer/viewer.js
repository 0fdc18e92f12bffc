'use strict';
// Draws annotated sentences. Users' text only ever becomes a text node or an attribute's value.

const WORD_FONT = '17px system-ui, sans-serif';
const LABEL_FONT = '600 12px system-ui, sans-serif';
const WORD_HEIGHT = 28, LANE_HEIGHT = 23, GAP = 6, DRAWN_AT_ONCE = 30;
const ruler = document.createElement('canvas').getContext('2d');

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function textWidth(text, font) {
  ruler.font = font;
  return Math.ceil(ruler.measureText(text).width);
}

const overlaps = (a, b) => a.begin < b.end && b.begin < a.end;
const percent = score => score === undefined ? '' : ' (' + Math.round(100 * score) + '%)';
const fitClass = fit => fit === undefined ? '' : fit >= 0.5 ? 'good' : fit >= 0.25 ? 'fair' : 'poor';
const isStruck = role => ['rejected', 'repaired'].includes(role.verdict?.outcome);

/** The first and last token that a span covers. */
function covered(sentence, span) {
  return {
    first: sentence.tokens.findIndex(token => overlaps(token, span)),
    last: sentence.tokens.findLastIndex(token => overlaps(token, span)),
  };
}

/** A frame's target and roles. A label that overlaps an earlier one moves down a level. */
function labelsOf(sentence, frame, withRoles) {
  const labels = [];
  const add = (span, text, role) => {
    const label = { ...covered(sentence, span), text, role, level: 0 };
    while (labels.some(other => other.level === label.level && other.first <= label.last && label.first <= other.last)) label.level++;
    if (label.first >= 0) labels.push(label);
  };
  (frame.parts ?? [frame]).forEach(part => add(part, frame.frame));
  for (const role of withRoles ? frame.roles : []) {
    add(role, role.role, role);
    if (role.verdict?.role) add(role.verdict, role.verdict.role, { role: role.verdict.role });
  }
  return labels;
}

/** Words are widened until each label fits under its own, then broken into lines. */
function layOut(sentence, labels, room) {
  const widths = sentence.tokens.map(token => textWidth(token.text, WORD_FONT) + (token.pair ? 13 : 1));
  for (const label of labels.toSorted((a, b) => a.last - a.first - (b.last - b.first))) {
    const count = label.last - label.first + 1;
    const lack = textWidth(label.text, LABEL_FONT) + 10 - widths.slice(label.first, label.last + 1).reduce((sum, width) => sum + width + GAP, -GAP);
    for (let i = label.first; i <= label.last && lack > 0; i++) widths[i] += lack / count;
  }
  const lines = [], places = [];
  let left = Infinity;
  widths.forEach((wanted, i) => {
    const width = Math.min(wanted, room);
    // A short label is not broken, since neither half would have room for its name.
    const last = Math.max(i, ...labels.filter(label => label.first === i && label.last < i + 3).map(label => label.last));
    const together = widths.slice(i, last + 1).reduce((sum, one) => sum + one + GAP, -GAP);
    if (left + (together > room ? width : together) > room) {
      lines.push({ first: i });
      left = 0;
    }
    lines.at(-1).last = i;
    places.push({ left, right: left + width });
    left += width + GAP;
  });
  return { lines, places };
}

class Viewer {
  /** Takes texts as the JSON API gives them, and perhaps what to do when a label is chosen. */
  constructor(root, texts, choose) {
    this.choose = choose;
    this.synsets = Object.assign({}, ...texts.map(text => text.synsets));
    this.layers = new Set(['senses', 'links', 'frames', 'roles', 'fit']);
    this.frame = '';
    this.tip = Object.assign(element('div', 'tip'), { id: 'tip', role: 'tooltip', hidden: true });
    this.rows = [];
    const body = element('div');
    for (const text of texts.filter(one => one.sentences.length)) {
      body.append(element('h2', '', text.sentences[0].doc));
      for (const sentences of this.sideBySide(text.sentences)) {
        const node = body.appendChild(element('div', 'row', ...sentences.map(() => element('div', 'sentence'))));
        this.rows.push({ node, sentences });
      }
    }
    root.replaceChildren(this.filters(), body, this.tip);
    let width = body.clientWidth;
    new ResizeObserver(() => {
      if (body.clientWidth && body.clientWidth !== width) requestAnimationFrame(() => this.draw());
      width = body.clientWidth;
    }).observe(body);
    root.onkeydown = event => { if (event.key === 'Escape') this.tip.hidden = true; };
    this.draw();
  }

  /** Each sentence with its translations. Aligned words get one number. */
  sideBySide(sentences) {
    const key = (language, begin) => language + ' ' + begin;
    const waiting = new Map(sentences.map(one => [key(one.language, one.begin), one]));
    const rows = [];
    for (const one of sentences.toSorted((a, b) => (b.language === 'en') - (a.language === 'en'))) {
      if (!one.alignments) rows.push([one]);
      if (!one.alignments || !waiting.delete(key(one.language, one.begin))) continue;
      const row = [one];
      for (const link of one.alignments.filter(link => link.kind === 'sentence')) {
        const other = waiting.get(key(link.language, link.otherBegin));
        if (waiting.delete(key(link.language, link.otherBegin))) row.push(other);
      }
      let pairs = 0;
      for (const link of one.alignments.filter(link => link.kind === 'word')) {
        const word = one.tokens.find(token => overlaps(token, link));
        const partner = row.filter(other => other.language === link.language).flatMap(other => other.tokens).find(token => token.begin === link.otherBegin);
        if (word && partner) partner.pair = word.pair ??= ++pairs;
      }
      rows.push(row);
    }
    return rows;
  }

  filters() {
    const bar = element('div', 'bar filters');
    for (const layer of this.layers) {
      const box = Object.assign(element('input'), { type: 'checkbox', checked: true, name: layer });
      box.onchange = () => {
        this.layers[box.checked ? 'add' : 'delete'](layer);
        this.draw();
      };
      bar.append(element('label', '', box, ' ' + layer));
    }
    const names = new Set(this.rows.flatMap(row => row.sentences).flatMap(one => one.frames).map(frame => frame.frame));
    const menu = Object.assign(element('select', '', new Option('All frames', ''), ...[...names].sort().map(name => new Option(name, name))), { ariaLabel: 'Frame' });
    menu.onchange = () => {
      this.frame = menu.value;
      this.draw();
    };
    bar.append(menu, element('div', 'legend', element('span', 'good', 'fits well'), element('span', 'fair', 'fits less'), element('span', 'poor', 'fits badly'), element('span', 'rejected', 'rejected')));
    return bar;
  }

  /** Rows past the first are drawn as they come into view, so that a novel opens at once. */
  draw() {
    this.observer?.disconnect();
    const rows = new Map(this.rows.map(row => [row.node, row]));
    this.observer = new IntersectionObserver(entries => entries.filter(entry => entry.isIntersecting).forEach(entry => {
      this.observer.unobserve(entry.target);
      this.drawRow(rows.get(entry.target));
    }), { rootMargin: '1500px' });
    for (const row of this.rows) {
      row.node.hidden = this.frame !== '' && !row.sentences.some(one => one.frames.some(frame => frame.frame === this.frame));
    }
    this.rows.filter(row => !row.node.hidden).forEach((row, i) => i < DRAWN_AT_ONCE ? this.drawRow(row) : this.observer.observe(row.node));
  }

  drawRow(row) {
    row.sentences.forEach((sentence, i) => this.drawSentence(sentence, row.node.children[i], row.node));
  }

  drawSentence(sentence, node, row) {
    const frames = sentence.frames.filter(frame => this.layers.has('frames') && ['', frame.frame].includes(this.frame))
      .map(frame => ({ frame, labels: labelsOf(sentence, frame, this.layers.has('roles')) }));
    const { lines, places } = layOut(sentence, frames.flatMap(one => one.labels), node.clientWidth);
    const put = (child, first, last, top) => {
      Object.assign(child.style, { left: places[first].left + 'px', width: places[last].right - places[first].left + 'px', top: top + 'px' });
      return child;
    };
    const words = sentence.tokens.map((token, i) => put(this.word(sentence, token, row), i, i, 0));
    node.replaceChildren(element('div', 'caption', sentence.sentence + 1 + ' ' + (sentence.language ?? '')));
    for (const line of lines) {
      const drawn = node.appendChild(element('div', 'line', ...words.slice(line.first, line.last + 1)));
      const lanes = [];
      const inLine = frames.map(one => this.clip(one, line)).filter(one => one.labels.length).sort((a, b) => a.last - a.first - (b.last - b.first));
      for (const one of inLine) {
        const lane = this.takeLane(lanes, one);
        const top = level => WORD_HEIGHT + (lane + level) * LANE_HEIGHT;
        const parts = [put(element('div', 'thread'), one.first, one.last, top(0) + 9),
          ...one.labels.map(label => put(this.label(one.frame, label, words, node), label.from, label.to, top(label.level)))];
        for (const part of parts) {
          part.frame = one.frame;
          part.style.setProperty('--hue', [...one.frame.frame].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 359, 7));
        }
        drawn.append(...parts);
      }
      drawn.style.height = WORD_HEIGHT + lanes.length * LANE_HEIGHT + 'px';
    }
    node.append(element('ul', 'reasons', ...frames.flatMap(({ frame, labels }) => labels.filter(label => label.role && isStruck(label.role))
      .map(label => element('li', '', element('span', 'rejected', frame.frame + '.' + label.text), ' ' + label.role.verdict.reason)))));
  }

  /** The part of a frame that lies on one line. */
  clip({ frame, labels: all }, line) {
    const labels = all.filter(label => label.first <= line.last && label.last >= line.first)
      .map(label => ({ ...label, from: Math.max(label.first, line.first), to: Math.min(label.last, line.last) }));
    return { frame, labels, first: Math.min(...labels.map(label => label.from)), last: Math.max(...labels.map(label => label.to)) };
  }

  /** A frame has a lane to itself over all its words, so that its roles can be told from others'. */
  takeLane(lanes, one) {
    const levels = 1 + Math.max(...one.labels.map(label => label.level));
    let lane = 0;
    while (lanes.slice(lane, lane + levels).flat().some(other => other.first <= one.last && one.first <= other.last)) lane++;
    for (let i = lane; i < lane + levels; i++) (lanes[i] ??= []).push(one);
    return lane;
  }

  meaning(synset, score) {
    const known = this.synsets[synset];
    return known ? [element('div', '', element('b', '', known.name), percent(score) + ' ' + known.gloss)] : [];
  }

  word(sentence, token, row) {
    const [sense, link] = ['senses', 'links'].map(layer => this.layers.has(layer) ? sentence[layer].find(label => overlaps(label, token)) : undefined);
    const node = element('span', 'word' + (sense ? ' sense' : '') + (link ? ' link' : ''), token.text, ...(token.pair ? [element('sup', '', token.pair)] : []));
    node.pair = token.pair;
    if (sense || link || token.pair) {
      this.explain(node, () => [...this.meaning(sense?.synset, sense?.score), ...(link ? [element('div', '', 'Wikipedia: ', element('b', '', link.title), percent(link.score))] : [])],
        on => row.querySelectorAll('.word').forEach(other => other.classList.toggle('lit', on && (other === node || (token.pair > 0 && other.pair === token.pair)))),
        sense && ['synset', sense.synset]);
    }
    return node;
  }

  label(frame, label, words, sentenceNode) {
    const role = label.role;
    const kinds = role ? ['role', this.layers.has('fit') && fitClass(role.fit), isStruck(role) && 'rejected'] : ['target', frame.induced && 'induced'];
    const node = element('span', [...kinds, label.from > label.first && 'continued', label.to < label.last && 'continues'].filter(Boolean).join(' '), label.text);
    const content = () => role
      ? [element('div', '', element('b', '', frame.frame + '.' + role.role), percent(role.score)), ...this.meaning(role.synset),
        element('div', fitClass(role.fit), role.fit === undefined ? '' : 'Fit of "' + role.head + '": ' + role.fit.toFixed(2)),
        element('div', '', role.verdict ? role.verdict.outcome + ': ' + role.verdict.reason : '')]
      : [element('b', '', frame.frame), percent(frame.score) + ' ' + (frame.lu ?? '') + (frame.induced ? ', induced through its sense' : '')];
    this.explain(node, content, on => {
      words.forEach((word, i) => word.classList.toggle('lit', on && i >= label.first && i <= label.last));
      sentenceNode.querySelectorAll('.target, .role, .thread').forEach(other => other.classList.toggle('dimmed', on && other.frame !== frame));
    }, role ? ['role', frame.frame + '.' + role.role] : ['frame', frame.frame]);
    return node;
  }

  /** The same on hover and on keyboard focus. */
  explain(node, content, highlight, question) {
    node.tabIndex = 0;
    node.setAttribute('aria-describedby', 'tip');
    node.onmouseenter = node.onfocus = () => {
      highlight(true);
      this.tip.replaceChildren(...content());
      this.tip.hidden = !this.tip.textContent;
      const at = node.getBoundingClientRect(), size = this.tip.getBoundingClientRect();
      const above = node.parentNode.getBoundingClientRect().top - size.height - 4;
      this.tip.style.left = Math.max(4, Math.min(at.left, document.documentElement.clientWidth - size.width - 4)) + 'px';
      this.tip.style.top = (above > 0 ? above : at.bottom + 6) + 'px';
    };
    node.onmouseleave = node.onblur = () => {
      highlight(false);
      this.tip.hidden = true;
    };
    if (this.choose && question) {
      node.classList.add('clickable');
      node.role = 'button';
      node.onclick = () => this.choose(...question);
      node.onkeyup = event => { if (event.key === 'Enter') node.click(); };
    }
  }
}

/** For a page that carries its texts inside it. */
function showEmbedded() {
  const texts = [...document.querySelectorAll('script[type="application/json"]')].map(block => JSON.parse(block.textContent));
  new Viewer(document.body.appendChild(element('main')), texts);
}
