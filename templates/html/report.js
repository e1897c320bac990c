// Adds search, filters and copy buttons. The report is whole without them.
const form = document.querySelector('.filters');
const findings = [...document.querySelectorAll('.finding')];
const effectsOf = (finding) => [...finding.querySelectorAll('.finding')];

const ownParts = (finding) => [...finding.querySelectorAll(':scope > summary, :scope > .body')];
const ownText = (finding) => ownParts(finding).map((part) => part.textContent.toLowerCase());
const texts = new Map(findings.map((finding) => [finding, ownText(finding).join(' ')]));

function filter() {
  const { search, ...choices } = Object.fromEntries(new FormData(form));
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = Object.entries(choices).filter(([, value]) => value);
  const matches = (finding) =>
    chosen.every(([name, value]) => finding.dataset[name].split('\n').includes(value)) &&
    words.every((word) => texts.get(finding).includes(word));
  const matching = new Set(findings.filter(matches));
  for (const finding of findings) {
    const leadsToMatch = !matching.has(finding) && effectsOf(finding).some((effect) => matching.has(effect));
    finding.hidden = !matching.has(finding) && !leadsToMatch;
    if (leadsToMatch) finding.open = true;
  }
  const isNarrowed = words.length + chosen.length > 0;
  form.querySelector('[role=status]').textContent = isNarrowed ? `${matching.size} of ${findings.length} match` : '';
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target?.matches('.finding')) return;
  if (target.closest('[hidden]')) {
    form.reset();
    filter();
  }
  for (let each = target; each; each = each.parentElement.closest('details')) each.open = true;
  target.scrollIntoView();
}

async function copy(button, code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page in a ticket's preview may not write to the clipboard.
    getSelection().selectAllChildren(code);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), 2000);
}

for (const command of document.querySelectorAll('.command')) {
  const button = Object.assign(document.createElement('button'), { textContent: 'Copy', ariaLive: 'polite' });
  button.addEventListener('click', () => void copy(button, command.querySelector('code')));
  command.append(button);
}

if (form) {
  form.hidden = false;
  form.addEventListener('input', filter);
  form.addEventListener('submit', (event) => event.preventDefault());
  for (const link of document.querySelectorAll('.top a')) link.addEventListener('click', () => reveal(link.hash));
  addEventListener('hashchange', () => reveal(location.hash));
  reveal(location.hash);
}

addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details:not([open])')];
  for (const each of closed) each.open = true;
  addEventListener('afterprint', () => closed.forEach((each) => (each.open = false)), { once: true });
});
