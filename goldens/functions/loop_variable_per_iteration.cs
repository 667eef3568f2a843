namespace Go;

/// <summary>Each iteration has its own variable.</summary>
public static partial class main_ {
    public static void main() {
        Slice<Func<nint>> reads = default;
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
                if (!(i.V < 6)) {
                    break;
                }
                {
                    reads = Append(reads, (Func<nint>)(() => {
                        return i.V;
                    }));
                    if (i.V == 1) {
                        i.V += 2;
                        goto continue_;
                    }
                    pointers = Append(pointers, i.Ptr);
                }
                continue_: ;
                i_ = i.V;
            }
        }
        {
            var t2_ = Elements<nint>(NewOnStack(ArrayOf<Array2<nint>, nint>([10, 20]), out var t_).Raw, 2);
            for (nint i2_ = 0; i2_ < t2_.Len; i2_++) {
                var v = t2_.Unchecked(i2_);
                reads = Append(reads, (Func<nint>)(() => {
                    return v;
                }));
            }
        }
        {
            var t3_ = reads;
            for (nint i3_ = 0; i3_ < t3_.Len; i3_++) {
                var read = t3_.Unchecked(i3_);
                Println([ToAny<nint>(read())]);
            }
        }
        Println([ToAny<nint>(pointers[0].V), ToAny<nint>(pointers[1].V), ToAny<bool>(pointers[0] == pointers[1])]);
    }
}
