# Gives a program its prints and its input. The worker provides put, read_line and is_pause.
import _sys
import builtins


class Output:
    encoding = "utf-8"

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        put(text)
        return len(text)

    def flush(self):
        pass


class Input:
    def readline(self):
        line = read_line()
        return "" if line is None else line + "\n"

    def __iter__(self):
        return iter(self.readline, "")

    def readlines(self):
        return list(self)

    def read(self):
        return "".join(self)


def input(prompt=""):
    put(str(prompt))
    line = read_line()
    if line is None and not is_pause():
        raise EOFError("EOF when reading a line")
    return line or ""


def open(*values, **options):
    raise OSError()


def exit(code=None):
    raise SystemExit(code)


_sys.stdout = _sys.stderr = Output()
_sys.stdin = Input()
builtins.input = input
builtins.open = open
builtins.exit = builtins.quit = exit
