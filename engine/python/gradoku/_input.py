"""Brings puzzles of any container into one of the two forms that the native module reads."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeAlias

import numpy
from numpy.typing import NDArray


class ArrayLike(Protocol):
    def __array__(self) -> NDArray[Any]: ...


Puzzles: TypeAlias = Iterable[Any] | ArrayLike
Digits: TypeAlias = NDArray[numpy.integer[Any]]
Source: TypeAlias = tuple[str | None, ...] | Digits

EXPECTED = "expected a sequence of strings, or an integer array of shape (n, 81) or (n, 9, 9)"
FOR_ONE = "; for one puzzle, pass [puzzle]"
GRID_SHAPES = ((81,), (9, 9))
READY_TYPES = {str, type(None)}
WAYS_TO_PYTHON = ("as_py", "to_pylist", "to_list", "tolist")


def source_of(puzzles: Puzzles, argument: str = "puzzles") -> Source:
    if isinstance(puzzles, (str, bytes)):
        raise TypeError(f"{argument}: {EXPECTED}, not one string{FOR_ONE}")
    if hasattr(puzzles, "__array__"):
        items = items_of(puzzles, argument)
        if isinstance(items, numpy.ndarray):
            return items
    elif isinstance(puzzles, Iterable) and not isinstance(puzzles, Mapping):
        items = list(puzzles)
    else:
        raise TypeError(f"{argument}: {EXPECTED}, not {type(puzzles).__name__}")
    if READY_TYPES.issuperset(map(type, items)):
        return tuple(items)
    return tuple(
        item if isinstance(item, str) else text_of(item, f"{argument}[{row}]")
        for row, item in enumerate(items)
    )


def items_of(puzzles: Any, argument: str) -> list[Any] | Digits:
    """On the way to NumPy a null can become a float, or another value, so columns are asked."""
    dtype: Any = getattr(puzzles, "dtype", None)
    if hasattr(dtype, "pyarrow_dtype"):  # Arrow, inside pandas
        puzzles = getattr(puzzles, "array", puzzles).__arrow_array__()
    if hasattr(puzzles, "to_pylist") and hasattr(puzzles, "type"):  # An Arrow column
        if (axes := getattr(puzzles.type, "permutation", None)) and axes != sorted(axes):
            raise TypeError(f"{argument}: the tensors' axes are permuted; use to_numpy_ndarray()")
        return list(puzzles.to_pylist())
    array = numpy.asarray(puzzles)
    if array.dtype.kind not in "iub" and hasattr(dtype, "is_nested") and dtype.is_nested():
        return list(puzzles.to_list())  # Lists in Polars
    if array.dtype.kind not in "iub" and array.ndim == 1:
        return list((puzzles if isinstance(puzzles, numpy.ndarray) else array).tolist())

    if array.shape[1:] not in GRID_SHAPES:
        advice = FOR_ONE if array.shape in GRID_SHAPES else ""
        raise ValueError(f"{argument}: {EXPECTED}, not the shape {array.shape}{advice}")
    if array.dtype.kind not in "iuO":
        advice = "; fill any nulls with 0, and use astype(int)" if array.dtype.kind == "f" else ""
        raise TypeError(f"{argument}: {EXPECTED}, not an array of {array.dtype}{advice}")
    if (nulls := nulls_of(puzzles)).any() or array.dtype.kind == "O":
        return list(numpy.ma.array(array, mask=nulls).tolist())
    return numpy.ascontiguousarray(array, array.dtype.newbyteorder("="))


def nulls_of(cells: Any) -> NDArray[numpy.bool_]:
    if hasattr(cells, "isna"):  # A pandas frame
        return numpy.asarray(cells.isna())
    if hasattr(cells, "itercolumns"):  # An Arrow table
        return numpy.column_stack([column.is_null() for column in cells.itercolumns()])
    return numpy.asarray(cells.mask if hasattr(cells, "filled") else False)  # A masked array


def is_missing(item: object) -> bool:
    # pandas.NA is known by name, as pandas need not be installed.
    return (
        item is None
        or (isinstance(item, float) and item != item)
        or type(item).__name__ == "NAType"
    )


def plain(item: Any) -> Any:
    """Gives Python's own types: None for what is wholly missing, and -1 for a missing cell."""
    if way := next((way for way in WAYS_TO_PYTHON if hasattr(item, way)), None):
        item = getattr(item, way)()
    if not isinstance(item, list | tuple) or {int}.issuperset(map(type, item)):
        return None if is_missing(item) else item
    parts = [plain(part) for part in item]
    if all(part is None for part in parts):
        return None
    gap = [-1] * 9 if any(isinstance(part, list | tuple) for part in parts) else -1
    return [gap if part is None else part for part in parts]


def text_of(item: object, argument: str) -> str | None:
    item = plain(item)
    if item is None or isinstance(item, str):
        return item
    if isinstance(item, bytes | bytearray):
        return item.decode(errors="replace")
    expected = f"{argument}: expected a string, or integers of shape (81,) or (9, 9)"
    try:
        array = numpy.asarray(item)
    except ValueError:
        raise ValueError(f"{expected}, not rows of unequal length") from None
    if array.ndim == 0:
        raise TypeError(f"{expected}, not {type(item).__name__}")
    if array.shape not in GRID_SHAPES:
        raise ValueError(f"{expected}, not the shape {array.shape}")
    if array.dtype.kind not in "iu":
        raise TypeError(f"{expected}, not an array of {array.dtype}")
    letters = numpy.where((array >= 0) & (array <= 9), array + ord("0"), ord("!"))
    return letters.astype(numpy.uint8).tobytes().decode()
