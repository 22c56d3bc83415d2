# I numeri con la virgola riservano sorprese
import math

print(0.1 + 0.2, 0.1 + 0.2 == 0.3, math.isclose(0.1 + 0.2, 0.3))
for x in (0.5, 1.5, 2.5, -2.5, 2.675, -0.04):
    print(x, round(x), round(x, 2), int(x), math.floor(x), math.ceil(x), "%.1f" % x, sep="\t")
print(1e15, 1e16, 0.0001, 0.00001, 6 / 3, round(1250, -2), float(2**53 + 1))

def bisezione(f, a, b, *, precisione=1e-9):
    m = (a + b) / 2
    if b - a < precisione:
        return m
    if f(a) * f(m) <= 0:
        return bisezione(f, a, m, precisione=precisione)
    return bisezione(f, m, b, precisione=precisione)

print(bisezione(lambda x: x * x - 2, 0, 2), math.sqrt(2))
print(f"{bisezione(math.cos, 0, 3, precisione=1e-6):.5f} {math.sin(math.radians(30)):g}")
