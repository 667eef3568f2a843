using ast = Go.go_ast_;
using fmt = Go.fmt_;
using token = Go.go_token_;

namespace Go;

/// <summary>Import paths that start with "go" collide with nothing.</summary>
public static partial class main_ {
    public static void main() {
        fmt.Println(SliceOf(new Any[] { ToAny<bool>(ast.Ident.IsExported(ast.NewIdent(S("Name"u8)))), ToAny<token.Token>(new token.Token(token.ARROW)), ToAny<bool>(token.Token.IsKeyword(token.Lookup(S("func"u8)))) }));
    }
}
