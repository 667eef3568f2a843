using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Golib;
using static Golib.Builtin;
using ast = Go.go_ast_;
using fmt = Go.fmt_;
using token = Go.go_token_;

namespace Go;

public static unsafe partial class main_ {
    // Import paths that start with "go" collide with nothing.

    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(ast.Ident.IsExported(ast.NewIdent(S("Name"u8)))), ToAny<token.Token>(new token.Token(token.ARROW)), ToAny<bool>(token.Token.IsKeyword(token.Lookup(S("func"u8)))) }));
    }
}
