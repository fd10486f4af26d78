"""Calls libdlx from Python. Usage: python3 example.py [PATH_OF_THE_LIBRARY]"""
import sys
from ctypes import CDLL, POINTER, byref, c_char_p, c_int, c_size_t, c_uint32, c_void_p
from ctypes.util import find_library

OK, NO_SOLUTION = 0, 1  # of dlx_status
FORMAT_SETS = 3  # of dlx_format

dlx = CDLL(sys.argv[1] if len(sys.argv) > 1 else find_library("dlx") or "libdlx.so.1")
for name, result, arguments in [
    ("read", c_int, [c_char_p, c_size_t, c_int, c_void_p, c_void_p, POINTER(c_void_p)]),
    ("option_label", c_char_p, [c_void_p, c_uint32]),
    ("matrix_free", None, [c_void_p]),
    ("solver_new", c_void_p, [c_void_p]),
    ("start", None, [c_void_p]),
    ("next", c_int, [c_void_p]),
    ("solution", POINTER(c_uint32), [c_void_p, POINTER(c_uint32)]),
    ("solver_free", None, [c_void_p]),
]:
    function = getattr(dlx, "dlx_" + name)
    function.restype, function.argtypes = result, arguments

text = b"ann: mon tue\nbob: wed\ncy: mon\ndi: tue wed\n"
matrix, size = c_void_p(), c_uint32()
if dlx.dlx_read(text, len(text), FORMAT_SETS, None, None, byref(matrix)) != OK:
    sys.exit("cannot read the problem")
solver = dlx.dlx_solver_new(matrix) or sys.exit("out of memory")
dlx.dlx_start(solver)
while (status := dlx.dlx_next(solver)) == OK:
    options = dlx.dlx_solution(solver, byref(size))
    print(*(dlx.dlx_option_label(matrix, k).decode() for k in options[: size.value]))
dlx.dlx_solver_free(solver)
dlx.dlx_matrix_free(matrix)
sys.exit(status != NO_SOLUTION)
