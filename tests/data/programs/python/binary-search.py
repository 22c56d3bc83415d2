from typing import List, Optional


def cerca(v: List[int], x: int, sx: int = 0, dx: Optional[int] = None) -> Optional[int]:
    if dx is None:
        dx = len(v) - 1
    if sx > dx:
        return None
    m = (sx + dx) // 2
    print(f"[{sx},{dx}]", end=" ")
    if v[m] == x:
        return m
    elif v[m] < x:
        return cerca(v, x, m + 1, dx)
    return cerca(v, x, sx, m - 1)


def main() -> None:
    quadrati = [i * i for i in range(30)]
    for x in 0, 144, 500, 841:
        print(x, "->", cerca(quadrati, x))


if __name__ == '__main__':
    main()
