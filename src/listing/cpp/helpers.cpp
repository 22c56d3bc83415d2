//@ if orders

// Prima le mosse con meno uscite.
vector<Mossa> ordina(int x, int y) {
  auto uscite = [=](Mossa m) -> int {
    int a = x + m.dx, b = y + m.dy;
    if (!libera(a, b)) return 99;
    return vicine({a, b}).size();
  };
  vector<Mossa> v(mosse, mosse + K);
  stable_sort(v.begin(), v.end(),
    [&](Mossa p, Mossa q) {
      return uscite(p) < uscite(q);
    });
  return v;
}
//@ endif
//@ if prunes

// Vero se è inutile proseguire.
bool senzaUscita(int x, int y, int n) {
  int resto = CASELLE - n;
  if (resto == 0) return false;
  if (!libera($end_x, $end_y)) return true; //@ if has_end
  Insieme uscite = vicine({x, y});
  if (uscite.empty()) return true;
  // Una zona resta isolata?
  Insieme una = {*uscite.begin()};
  if (zona(una, vicine) < resto) //@ if !one_way
  if (zona(una, intorno) < resto || //@ if one_way
      zona(uscite, vicine) < resto) //@ if one_way
    return true;
  // Quali possono solo essere ultime?
  int ultime = 0;
  for (int b = 1; b <= ALTEZZA; b++)
    for (int a = 1; a <= LARGHEZZA; a++)
      if (libera(a, b) &&
          ultima({a, b}, uscite))
        ultime++;
  return ultime > 1;
}

// Vero se può solo essere l'ultima.
bool ultima(Casella c,
            const Insieme& uscite) {
  if (c == Casella($end_x, $end_y)) return true; //@ if has_end
  if (vicine(c).empty()) return true; //@ if one_way
  int vie = intorno(c).size(); //@ if one_way
  int vie = vicine(c).size(); //@ if !one_way
  return vie + uscite.count(c) < 2;
}

// Quante caselle si raggiungono.
int zona(Insieme viste,
         Insieme passo(Casella)) {
  vector<Casella> coda(viste.begin(),
                       viste.end());
  for (size_t i = 0; i < coda.size(); i++)
    for (Casella c : passo(coda[i]))
      if (viste.insert(c).second)
        coda.push_back(c);
  return viste.size();
}

bool libera(int a, int b) {
  return dentro(a, b) &&
         matrice[b][a] == 0;
}

// Le caselle libere raggiungibili.
Insieme vicine(Casella c) {
  Insieme v;
  for (Mossa m : mosse) {
    int a = c.first + m.dx;
    int b = c.second + m.dy;
    if (libera(a, b)) v.insert({a, b});
  }
  return v;
}
//@ if one_way

// Anche quelle da cui si arriva.
Insieme intorno(Casella c) {
  Insieme v = vicine(c);
  for (Mossa m : mosse) {
    int a = c.first - m.dx;
    int b = c.second - m.dy;
    if (libera(a, b)) v.insert({a, b});
  }
  return v;
}
//@ endif
//@ endif
