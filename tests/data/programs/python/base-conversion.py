CIFRE = "0123456789ABCDEF"

def converti(n, base=2):
    if n < 0:
        return "-" + converti(-n, base)
    q, r = divmod(n, base)
    return (converti(q, base) if q else "") + CIFRE[r]

for n in [0, 10, 255, -37, 2024]:
    print(str(n).rjust(5), converti(n).zfill(12), converti(n, 8), converti(n, 16))
    print("     ", bin(n), oct(n), hex(n), f"{n:08b} {n:#06x} {n:X}", n.bit_length())
    assert int(converti(n, 7), 7) == n

print("complemento a due di -37:", format(-37 & 0xFF, "b"))
print(int("ff", 16) + 0b101 + 0o17)
