"""Who works which days? Without an install, run it as: PYTHONPATH=build python3 example.py"""

import libdlx

crews = {"ann": {"mon", "tue"}, "bob": {"wed"}, "cy": {"mon"}, "di": {"tue", "wed"}}

for solution in libdlx.solutions(crews):
    print(*solution)
print("cheapest:", libdlx.cheapest(crews, costs={"ann": 5, "bob": 3, "cy": 2, "di": 4}))
print("with two on Monday:", libdlx.count(crews, bounds={"mon": 2}))
print(libdlx.explain(crews, force=["ann"], forbid=["bob"]))
