# Lezione: copiare una lista non è darle un altro nome
from copy import copy, deepcopy

a = [[0, 0], [0, 0]]
b, c, d = a, copy(a), deepcopy(a)
a[0][0] = 1
a.append([9])
for nome, lista in dict(a=a, b=b, c=c, d=d).items():
    print(nome, lista, lista is a, lista == a)

sbagliata = [[0] * 3] * 2
sbagliata[0][1] = 7
print(sbagliata)

v = list(range(10))
v[2:5] = ["x"]
del v[::3]
v.insert(-1, 42)
v.remove("x")
v.reverse()
print(v, v.index(42), v.count(1), v[100:])
