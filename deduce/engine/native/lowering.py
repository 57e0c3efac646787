"""Teaches Numba the runtime's three kinds of object: wide sets, the fields of `Memory`, and rows of lists.

All are raw machine values, so compiled code counts no references and raises no exceptions.
"""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_getattr_generic, lower_setattr_generic
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import lower_builtin, lower_cast, models, register_model, type_callable

from deduce.engine.runtime.memory import bit, call, pause
from deduce.model import bits

WORD = ir.IntType(64)
POINTER = WORD.as_pointer()


class Wide(types.Type):  # type: ignore[misc]
    """A set in more bits than a word has. LLVM splits the arithmetic."""

    def __init__(self, width: int) -> None:
        super().__init__(f"Wide{width}")
        self.machine = ir.IntType(width)

    def can_convert_from(self, _context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, types.Integer) else None

    def unify(self, _context: Any, other: Any) -> Any:
        return self if isinstance(other, types.Integer) else None


class Memory(types.Type):  # type: ignore[misc]
    """Points at one word a field: a number, or the address of an array."""

    def __init__(self, layout: Mapping[str, str], wide: Wide) -> None:
        super().__init__("Memory")
        self.wide = wide
        self.places = {name: place for place, name in enumerate(layout)}
        self.fields = {name: self._type(name, shape) for name, shape in layout.items()}

    def _type(self, name: str, shape: str) -> Any:
        if shape == "int":
            return types.int64
        return Array(name, Row() if shape == "rows" else self.wide if shape == "sets" else types.int64)


class Array(types.Type):  # type: ignore[misc]
    """One field's array. No two fields overlap, which LLVM is told."""

    def __init__(self, field: str, item: Any) -> None:
        super().__init__(f"Array[{field}]")
        self.field = field
        self.item = item


class Row(types.SimpleIteratorType):  # type: ignore[misc]
    """Walks a row. A `Rows` field starts with the offset of each row, and of the end."""

    def __init__(self) -> None:
        super().__init__("Row", types.int64)


class Members(types.SimpleIteratorType):  # type: ignore[misc]
    def __init__(self, of: Any) -> None:
        super().__init__(f"Members[{of}]", types.int64)
        self.of = of


def _as_machine(machine: Callable[[Any], Any]) -> Any:
    return lambda manager, numba_type: models.PrimitiveModel(manager, numba_type, machine(numba_type))


def _as_struct(fields: Callable[[Any], list[tuple[str, Any]]]) -> Any:
    return lambda manager, numba_type: models.StructModel(manager, numba_type, fields(numba_type))


register_model(Wide)(_as_machine(lambda wide: wide.machine))
register_model(Memory)(_as_machine(lambda _: POINTER))
register_model(Array)(_as_machine(lambda _: POINTER))
register_model(Members)(_as_struct(lambda walk: [("left", types.EphemeralPointer(walk.of))]))
register_model(Row)(
    _as_struct(
        lambda _: [
            ("data", types.CPointer(types.int64)),
            ("next", types.EphemeralPointer(types.int64)),
            ("end", types.int64),
        ]
    )
)


def _define(function: Any, result: Callable[..., Any], *overloads: tuple[Any, ...]) -> Callable[[Any], Any]:
    """Declares a function for arguments of these classes, with its result's type; decorates its lowering."""

    def typed(args: tuple[Any, ...]) -> Any:
        fits = any(all(map(isinstance, args, classes)) for classes in overloads)
        return result(*args) if fits else None

    typers = (lambda a: typed((a,)), lambda a, b: typed((a, b)), lambda a, b, c: typed((a, b, c)))
    typer = (*typers, lambda a, b, c, d: typed((a, b, c, d)))[len(overloads[0]) - 1]
    type_callable(function)(lambda _context: typer)

    def register(lower: Any) -> Any:
        for classes in overloads:
            lower_builtin(function, *classes)(lower)
        return lower

    return register


def _widest(*args: Any) -> Any:
    return next((arg for arg in args if isinstance(arg, Wide)), types.int64)


def _operands(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    wanted = _widest(*signature.args)
    return [context.cast(builder, arg, kind, wanted) for arg, kind in zip(args, signature.args, strict=True)]


@lower_cast(types.Integer, Wide)  # type: ignore[untyped-decorator]
@lower_cast(types.IntegerLiteral, Wide)  # type: ignore[untyped-decorator]
def _widen(_context: Any, builder: Any, _old: Any, new: Wide, value: Any) -> Any:
    return builder.sext(value, new.machine)


_PAIRS = ((Wide, Wide), (Wide, types.Integer), (types.Integer, Wide))
_SETS = ((Wide,), (types.Integer,))


def _instruction(name: str, *first: str) -> Any:
    return lambda context, builder, *call: getattr(builder, name)(*first, *_operands(context, builder, *call))


_INSTRUCTIONS = {"and_": "and_", "or_": "or_", "xor": "xor", "sub": "sub", "lshift": "shl", "rshift": "lshr"}
_INSTRUCTIONS["add"] = "add"
for _name, _code in _INSTRUCTIONS.items():
    for _function in (getattr(operator, _name), getattr(operator, f"i{_name.rstrip('_')}")):
        _define(_function, _widest, *_PAIRS)(_instruction(_code))
_define(operator.invert, _widest, (Wide,))(_instruction("not_"))
_define(operator.neg, _widest, (Wide,))(_instruction("neg"))
for _function, _code in ((operator.eq, "=="), (operator.ne, "!=")):
    _define(_function, lambda *_: types.boolean, *_PAIRS)(_instruction("icmp_unsigned", _code))


def _compared_with_zero(symbol: str) -> Any:
    return lambda _context, builder, _signature, args: builder.icmp_unsigned(symbol, args[0], args[0].type(0))


_define(bool, lambda _: types.boolean, (Wide,))(_compared_with_zero("!="))
_define(operator.not_, lambda _: types.boolean, (Wide,))(_compared_with_zero("=="))


@lower_cast(Wide, types.Boolean)  # type: ignore[untyped-decorator]
def _truth(_context: Any, builder: Any, _old: Any, _new: Any, value: Any) -> Any:
    return builder.icmp_unsigned("!=", value, value.type(0))


def _word(builder: Any, value: Any) -> Any:
    return builder.trunc(value, WORD)


def _lowest(builder: Any, value: Any) -> Any:
    return _word(builder, builder.cttz(value, cgutils.false_bit))


def _highest(builder: Any, value: Any) -> Any:
    return builder.sub(WORD(value.type.width - 1), _word(builder, builder.ctlz(value, cgutils.false_bit)))


def _count(builder: Any, value: Any) -> Any:
    return _word(builder, builder.ctpop(value))


def _of_one_set(build: Callable[[Any, Any], Any]) -> Any:
    return lambda context, builder, *call: build(builder, *_operands(context, builder, *call))


for _function, _build in ((bits.lowest, _lowest), (bits.highest, _highest), (bits.count, _count)):
    _define(_function, lambda _: types.int64, *_SETS)(_of_one_set(_build))


@_define(bits.members, lambda of: Members(_widest(of)), *_SETS)
def _members(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    walk = context.make_helper(builder, signature.return_type)
    walk.left = cgutils.alloca_once_value(builder, *_operands(context, builder, signature, args))
    return walk._getvalue()


def _stepping(kind: Any, step: Callable[[Any, Any], tuple[Any, Callable[[], Any]]]) -> None:
    """Lowers iteration. `step` gives whether there is another item, and a way to take it."""

    def lower(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
        more, take = step(builder, context.make_helper(builder, signature.args[0], args[0]))
        result.set_valid(more)
        with builder.if_then(more):
            result.yield_(take())

    lower_builtin("iternext", kind)(iternext_impl(RefType.UNTRACKED)(lower))


def _next_member(builder: Any, walk: Any) -> tuple[Any, Callable[[], Any]]:
    left = builder.load(walk.left)

    def take() -> Any:
        builder.store(builder.and_(left, builder.sub(left, left.type(1))), walk.left)
        return _lowest(builder, left)

    return builder.icmp_unsigned("!=", left, left.type(0)), take


def _next_in_row(builder: Any, walk: Any) -> tuple[Any, Callable[[], Any]]:
    place = builder.load(walk.next)

    def take() -> Any:
        builder.store(builder.add(place, WORD(1)), walk.next)
        return _tagged(builder, builder.load(builder.gep(walk.data, [place])), "rows")

    return builder.icmp_signed("<", place, walk.end), take


_stepping(Members, _next_member)
_stepping(Row, _next_in_row)


def _tagged(builder: Any, access: Any, tag: str) -> Any:
    """Tells alias analysis that an access can only meet others with the same tag."""
    metadata = builder.module.add_metadata
    kind = metadata([tag, metadata(["deduce"]), WORD(0)])
    access.set_metadata("tbaa", metadata([kind, kind, WORD(0)]))
    return access


def _item_address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    item = signature.args[0].item
    machine = item.machine if isinstance(item, Wide) else WORD
    index = context.cast(builder, args[1], signature.args[1], types.int64)
    return builder.gep(builder.bitcast(args[0], machine.as_pointer()), [index])


@_define(operator.getitem, lambda array, _: array.item, (Array, types.Integer))
def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = signature.args[0]
    address = _item_address(context, builder, signature, args)
    item = _tagged(builder, builder.load(address, align=8), array.name)
    if not isinstance(array.item, Row):
        return item
    walk = context.make_helper(builder, array.item)
    walk.data, walk.next = args[0], cgutils.alloca_once_value(builder, item)
    walk.end = _tagged(builder, builder.load(builder.gep(address, [WORD(1)])), array.name)
    return walk._getvalue()


@_define(
    operator.setitem,
    lambda *_: types.none,
    *((Array, types.Integer, kind) for kind in (types.Integer, types.Boolean, Wide)),
)
def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    array = signature.args[0]
    item = context.cast(builder, args[2], signature.args[2], array.item)
    _tagged(
        builder, builder.store(item, _item_address(context, builder, signature, args), align=8), array.name
    )
    return context.get_dummy_value()


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = Memory

    def generic_resolve(self, memory: Memory, name: str) -> Any:
        return memory.fields.get(name)


@lower_getattr_generic(Memory)  # type: ignore[untyped-decorator]
def _get_field(_context: Any, builder: Any, memory: Memory, pointer: Any, name: str) -> Any:
    address = builder.gep(pointer, [WORD(memory.places[name])])
    if isinstance(memory.fields[name], Array):
        address = builder.bitcast(address, POINTER.as_pointer())
    return _tagged(builder, builder.load(address), name)


@lower_setattr_generic(Memory)  # type: ignore[untyped-decorator]
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    address = builder.gep(args[0], [WORD(signature.args[0].places[name])])
    _tagged(
        builder, builder.store(context.cast(builder, args[1], signature.args[1], types.int64), address), name
    )


@_define(call, lambda *_: types.int64, (Memory, types.Integer, types.Integer, types.Integer))
def _call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    slot, *rest = (
        context.cast(builder, *pair, types.int64) for pair in zip(args[1:], signature.args[1:], strict=True)
    )
    units = _get_field(context, builder, signature.args[0], args[0], "units")
    address = _tagged(builder, builder.load(builder.gep(units, [slot])), "Array[units]")
    unit = ir.FunctionType(WORD, [POINTER, WORD, WORD]).as_pointer()
    return builder.call(builder.inttoptr(address, unit), [args[0], *rest])


_define(pause, lambda _: types.none, (Memory,))(lambda context, *_: context.get_dummy_value())


def memory_type(layout: Mapping[str, str], width: int) -> Memory:
    """Fixes the width of sets for this process, and gives the type of `m`."""
    wide = Wide(width)

    @_define(bit, lambda _: wide, (types.Integer,))
    def _bit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.shl(wide.machine(1), context.cast(builder, args[0], signature.args[0], wide))

    return Memory(layout, wide)
