import sys
input = sys.stdin.readline
sys.setrecursionlimit(10**6)

def f(c, a, b):
    if c == M: return 1
    r, m = 0, M & ~(c | a | b)
    while m:
        x = m & -m; m ^= x
        r += f(c | x, (a | x) << 1, (b | x) >> 1)
    return r

T = int(input())
for t in range(1, T+1):
    M = (1 << int(input())) - 1
    sys.stdout.write("Case #%d: %d\n" % (t, f(0, 0, 0)))
