using fmt = Go.fmt_;
using left = Go.example_1com_m_left_;
using right = Go.example_1com_m_right_;

namespace Go;

/// <summary>Two packages that do not know each other have the same unnamed types, and values pass between them.</summary>
public static partial class main_ {
    [Named("size")]
    public partial struct size {
        public nint v;

        public size(nint v) => this.v = v;

        public static nint Size(size s) {
            return s.v;
        }
    }

    public static void main() {
        var p = left.Point();
        var t_ = p;
        left.Sizer = ToIface<size, example_1com_m_left_.Interface_Size_92846f63_<nint>>(new size(3));
        View<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Origin) = t_;
        View<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Origin).X++;
        var options = New(new right.Options { Sizer = Cast<example_1com_m_left_.Interface_Size_92846f63_<nint>, example_1com_m_right_.Interface_Size_92846f63_<nint>>(left.Sizer), Corner = Cast<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>(p) });
        var t2_ = options;
        [Deferred] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() => Cast<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Options.Reset(t2_));
        var defer_ = new Defer();
        try {
            var corner = options.At(ref View<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(options.V.Corner));
            var t3_ = View<example_1com_m_right_.Interface_Size_92846f63_<nint>, example_1com_m_left_.Interface_Size_92846f63_<nint>>(options.V.Sizer).Size();
            corner.V.X += t3_;
            var mover = ToIface<Ptr<right.Options>, right.Mover>(options);
            var t4_ = mover;
            t4_.v.RequireValue();
            Func<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, (example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, bool)> move = [Recovers] (p_) => {
                return Cast<(example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, bool), (example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, bool)>(t4_.Move(Cast<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>(p_)));
            };
            var sum = View<VarFunc<Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, VarFunc<Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>((VarFunc<Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>)right.Sum);
            var t5_ = Cast<(example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, bool), (example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, bool)>(mover.Move(Cast<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>(p)));
            fmt.Println(SliceOf(new Any[] { ToAny<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(t5_.Item1), ToAny<bool>(t5_.Item2) }));
            var t6_ = Cast<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Sum(Cast<Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>>(SliceOf(new example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>[] { p, View<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Origin) }))));
            var t7_ = sum(SliceOf(new example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>[] { p, t6_ }));
            var t8_ = move(t7_);
            fmt.Println(SliceOf(new Any[] { ToAny<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(t8_.Item1), ToAny<bool>(t8_.Item2) }));
            var t9_ = ((Func<Ptr<right.Options>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, (example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, bool)>)((p2_, p3_) => {
                return Cast<(example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, bool), (example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, bool)>(right.Options.Move(p2_, Cast<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>(p3_)));
            }))(options, p);
            fmt.Println(SliceOf(new Any[] { ToAny<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(t9_.Item1), ToAny<bool>(t9_.Item2) }));
            var t10_ = Cast<(example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>), (example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>)>(right.With<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(Cast<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(p), Cast<Ptr<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Ptr<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>>(right.Origin_box_.Ptr.At(ref View<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Origin)))));
            fmt.Println(SliceOf(new Any[] { ToAny<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(t10_.Item1), ToAny<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(t10_.Item2) }));

            var path = new right.Path(Cast<Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>>(Append(View<Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(Cast<Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>>(SliceOf(new example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>[] { p }))), corner.V)));
            var pair = new right.Pair(Cast<Array2<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Array2<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>>(ArrayOf<Array2<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>([p])));
            View<Array2<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, Array2<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(pair.v).At(1) = View<Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(path.v)[1];
            var box = new right.Box<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>> { Items = Cast<Map<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Map<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(new Map<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(1) { [p] = p }) };
            for (nint i_ = 0; i_ < View<Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(path.v).Len; i_++) {
                var step = View<Slice<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, Slice<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(path.v).Unchecked(i_);
                View<Map<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Map<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(box.Items).Set(step, View<Array2<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>, Array2<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(pair.v).At(1));
            }
            var points = new Chan<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(0);
            {
                var t11_ = points;
                Spawn(() => {
                    right.Send(Cast<Chan<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>, Chan<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>>>(t11_));
                });
            }
            fmt.Printf(S("%v %v %v %v %T\n"u8), SliceOf(new Any[] { ToAny<right.Path>(path), ToAny<right.Pair>(pair), ToAny<right.Box<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>>(box), ToAny<bool>(Equal<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(points.Recv(), View<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Origin))), ToAny<example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(View<example_1com_m_right_.Struct_X_Y_0ae03520_<nint, nint>, example_1com_m_left_.Struct_X_Y_0ae03520_<nint, nint>>(right.Origin)) }));
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.Begin(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
