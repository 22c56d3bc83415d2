//@ if orders

// Prima le mosse con meno uscite.
function ordina(a, b) {
  const uscite = ([dx, dy]) => {
    const c = [a + dx, b + dy];
    if (!libera(c)) return 99;
    return vicine(c).length;
  };
  return [...mosse].sort((p, q) =>
    uscite(p) - uscite(q));
}
//@ endif
//@ if prunes

// Vero se è inutile proseguire.
function senzaUscita() { //@ if !recursive
function senzaUscita(x, y, n) { //@ if recursive
  if (n === caselle) return false;
  const libere = [];
  for (let b = 1; b <= altezza; b++)
    for (let a = 1; a <= larghezza; a++)
      if (libera([a, b]))
        libere.push([a, b]);
  const uscite = vicine([x(n), y(n)]); //@ if !recursive
  const uscite = vicine([x, y]); //@ if recursive
  // Una zona resta isolata?
  if (zona(uscite, vicine) < caselle - n)
    return true;
  if (zona([libere[0]], vicine) < //@ if !one_way
  if (zona([libere[0]], intorno) < //@ if one_way
      caselle - n) return true;
  if (!libera([$end_x, $end_y])) return true; //@ if has_end
  // Quali possono solo essere ultime?
  const ultime = libere.filter((c) => {
    if (String(c) === "$end_x,$end_y") //@ if has_end
      return true; //@ if has_end
    //@ if one_way
    if (!vicine(c).length) return true;
    let vie = new Set(
      intorno(c).map(String)).size;
    //@ endif
    let vie = vicine(c).length; //@ if !one_way
    for (const u of uscite)
      if (String(u) === String(c)) vie++;
    return vie < 2;
  });
  return ultime.length > 1;
}

// Quante caselle si raggiungono.
function zona(inizio, passo) {
  const viste = new Map();
  const segna = (c) =>
    viste.set(String(c), c);
  inizio.forEach(segna);
  for (const c of viste.values())
    passo(c).forEach(segna);
  return viste.size;
}

// Le caselle libere raggiungibili.
function libera([a, b]) {
  return dentro(a, b) &&
    matrice(a, b) === 0; //@ if !recursive
    matrice[b][a] === 0; //@ if recursive
}
function vicine([a, b]) {
  return mosse
    .map((m) => [a + m[0], b + m[1]])
    .filter(libera);
}
//@ if one_way

// Anche quelle da cui si arriva.
function intorno([a, b]) {
  return mosse
    .map((m) => [a - m[0], b - m[1]])
    .filter(libera)
    .concat(vicine([a, b]));
}
//@ endif
//@ endif
