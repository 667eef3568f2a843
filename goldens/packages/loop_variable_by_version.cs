// ---- main.cs
namespace Go;

/// <summary>Before Go 1.22 a loop has one variable, and a file may ask for a later version.</summary>
public static partial class main_ {
    public static Slice<Ptr<nint>> shared() {
        Slice<Ptr<nint>> pointers = default;
        for (var i = new Box<nint>(0); i.V < 2; i.V++) {
            pointers = Append(pointers, i.Ptr);
        }
        {
            var v = new Box<nint>();
            var t2_ = Elements<nint>(NewOnStack(ArrayOf<Array2<nint>, nint>([10, 20]), out var t_).Raw, 2);
            for (nint i_ = 0; i_ < t2_.Len; i_++) {
                v.V = t2_.Unchecked(i_);
                pointers = Append(pointers, v.Ptr);
            }
        }
        return pointers;
    }

    public static void main() {
        {
            var t_ = AppendSlice(shared(), separate());
            for (nint i_ = 0; i_ < t_.Len; i_++) {
                var p = t_.Unchecked(i_);
                Println([ToAny<nint>(p.V)]);
            }
        }
    }
}

// ---- newer.cs
//go:build go1.22

namespace Go;

public static partial class main_ {
    public static Slice<Ptr<nint>> separate() {
        Slice<Ptr<nint>> pointers = default;
        {
            nint i_ = default;
            {
                var i = new Box<nint>(0);
                i_ = i.V;
            }
            var started_ = false;
            while (true) {
                var i = new Box<nint>(i_);
                if (started_) {
                    i.V++;
                }
                started_ = true;
                if (!(i.V < 2)) {
                    break;
                }
                pointers = Append(pointers, i.Ptr);
                i_ = i.V;
            }
        }
        return pointers;
    }
}
