using fmt = Go.fmt_;
using reflect = Go.reflect_;

namespace Go;

/// <summary>Fields have tags, are found by depth, and are read-only when unexported.</summary>
public static partial class main_ {
    [Struct("Base")]
    public partial struct Base {
        public nint ID;
        public Str Name;
    }

    [Struct("user")]
    public partial struct user {
        [Field("Base", Embedded = true)]
        public Ptr<main_.Base> Base;
        [Field("Name", Tag = "db:\"name,unique\" note:\"x\"")]
        public Str Name;
        public nint secret;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void main() {
        var u = new Box<user>(new user {
            Base = New(new Base { ID = 1, Name = S("deep"u8) }),
            Name = S("shallow"u8),
            secret = 42,
        });
        var v = reflect.Value.Elem(reflect.ValueOf(ToAny<Ptr<user>>(u.Ptr)));
        var (name, _) = reflect.Value.Type(v).FieldByName(S("Name"u8));
        var (id, _) = reflect.Value.Type(v).FieldByName(S("ID"u8));
        reflect.Value.SetInt(reflect.Value.FieldByName(v, S("ID"u8)), 2);
        var secret = reflect.Value.Field(v, 2);
        var t_ = reflect.StructTag.Get(name.Tag, S("db"u8));
        var t2_ = reflect.Value.Type(v);
        var t3_ = t2_.Field(0);
        var t4_ = reflect.Value.Int(secret);
        var t5_ = reflect.Value.CanSet(secret);
        var t6_ = reflect.Value.Type(v);
        var t7_ = t6_.Field(2);
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(t_), ToAny<Slice<nint>>(name.Index), ToAny<Slice<nint>>(id.Index), ToAny<bool>(t3_.Anonymous), ToAny<nint>(u.V.Base.V.ID), ToAny<long>(t4_), ToAny<bool>(t5_), ToAny<Str>(t7_.PkgPath) }));
        [Deferred] [Recovers] [MethodImpl(MethodImplOptions.NoInlining)] void deferred_() {
            var panic_ = Claim();
            fmt.Println(SliceOf(new Any[] { Recover(panic_) }));
        }
        var defer_ = new Defer();
        try {
            reflect.Value.SetInt(secret, 0);
        } catch (Exception e_) { defer_.Catch(e_); }
        done_: ;
        try { defer_.BeginRecovering(); deferred_(); } catch (Exception e2_) { defer_.Catch(e2_); }
        defer_.End();
    }
}
