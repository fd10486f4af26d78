"""The parts of dlx.h that this package calls."""

from __future__ import annotations

import ctypes
from ctypes import POINTER, c_bool, c_char_p, c_int, c_int32, c_int64, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

OK, NO_SOLUTION, STOPPED, NO_MEMORY, BAD_ARGUMENT, BAD_INPUT, TOO_LARGE = range(7)
SET_JOBS, SET_SEED, SET_COUNT_LIMIT = 2, 9, 10
NONE = 2**32 - 1

Progress = ctypes.CFUNCTYPE(c_bool, ctypes.py_object, ctypes.c_double)


class List(ctypes.Structure):
    _fields_ = (("at", POINTER(c_uint32)), ("count", c_uint32))


class Reason(ctypes.Structure):
    _fields_ = (
        ("kind", c_int),
        ("forbidden", List),
        ("forced", List),
        ("moves", List),
        ("move_items", POINTER(c_uint32)),
        ("items", List),
        ("weights", POINTER(c_int32)),
        ("modulus", c_uint32),
        ("core", List),
        ("stopped", c_bool),
    )


# Each function's result, and then its parameters.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "status_text": (c_char_p, c_int),
    "matrix_new": (c_void_p,),
    "matrix_free": (None, c_void_p),
    "matrix_error": (c_char_p, c_void_p),
    "add_primary": (c_int, c_void_p, c_char_p, c_uint32, c_uint32),
    "add_secondary": (c_int, c_void_p, c_char_p),
    "add_option": (c_int, c_void_p, POINTER(c_uint32), POINTER(c_char_p), c_uint32),
    "set_cost": (c_int, c_void_p, c_uint32, c_int64),
    "solver_new": (c_void_p, c_void_p),
    "solver_free": (None, c_void_p),
    "set": (c_int, c_void_p, c_int, c_uint64),
    "on_progress": (None, c_void_p, Progress, ctypes.py_object),
    "force": (c_int, c_void_p, c_uint32),
    "forbid": (c_int, c_void_p, c_uint32),
    "solve": (c_int, c_void_p),
    "first": (c_int, c_void_p),
    "sample": (c_int, c_void_p),
    "start": (None, c_void_p),
    "start_cheapest": (None, c_void_p, c_uint64),
    "next": (c_int, c_void_p),
    "solution": (POINTER(c_uint32), c_void_p, POINTER(c_uint32)),
    "count": (c_int, c_void_p, POINTER(c_char_p)),
    "frequencies": (c_int, c_void_p, POINTER(POINTER(c_char_p))),
    "explain": (c_int, c_void_p, c_uint32, POINTER(POINTER(Reason))),
    "reason_free": (None, POINTER(Reason)),
}

# make writes the path of the shared library that belongs with this copy of the package.
dlx = ctypes.CDLL(Path(__file__).with_name("library.txt").read_text("utf-8").rstrip("\n"))
for _name, (_result, *_parameters) in _SIGNATURES.items():
    _function = getattr(dlx, "dlx_" + _name)
    _function.restype, _function.argtypes = _result, _parameters
