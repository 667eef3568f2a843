using shapes = Go.example_1com_unnamed_shapes_;

namespace Go;

/// <summary>An unnamed type is the same in every package, unless it has unexported names.</summary>
public static partial class main_ {
    [Struct("unit")]
    public partial struct unit {
        public static nint Area(unit blank_) {
            return 1;
        }
    }

    public static void main() {
        var p = shapes.Origin();
        shapes.Move(OnStack(ref p));
        var all = Elements<example_1com_unnamed_shapes_.Struct_X_Y_0ae03520_<nint, nint>>(NewOnStack(ArrayOf<Array1<example_1com_unnamed_shapes_.Struct_X_Y_0ae03520_<nint, nint>>, example_1com_unnamed_shapes_.Struct_X_Y_0ae03520_<nint, nint>>([p]), out var t_).Raw, 1);
        var (_, same) = shapes.Boxed().TryAssert<example_1com_unnamed_shapes_.Struct_X_Y_0ae03520_<nint, nint>>();
        var (_, @private) = shapes.Private().TryAssert<Struct_x_47efa72c_<nint>>();
        var t2_ = shapes.Sum(all);
        var t3_ = shapes.Measure(SliceOf(new example_1com_unnamed_shapes_.Interface_Area_ee65c6a4_<nint>[] { ToIface<unit, example_1com_unnamed_shapes_.Interface_Area_ee65c6a4_<nint>>(default) }));
        Println([ToAny<nint>(p.X), ToAny<nint>(t2_), ToAny<bool>(same), ToAny<bool>(@private), ToAny<nint>(t3_)]);
    }
}
