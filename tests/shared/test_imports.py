"""The `acyclic_siblings` contract in pyproject.toml does not see a cycle through a package's own `__init__.py`."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_of_the_rules_imports_itself_by_any_way_round():
    graph = grimp.build_graph("tavolata", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A cycle raises CycleError, which lists its modules.
    assert "tavolata.games" in list(TopologicalSorter(imports).static_order())
