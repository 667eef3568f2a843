using System.Text;

static partial class Scenarios
{
    public static void StringsAndCollections()
    {
        string greeting = sample.Greet("wörld");
        Same("hello, wörld", greeting);
        Matches(@"^go1\.\d+", sample.Version());

        byte[] bytes = [1, 2, 3];
        Same("0304", Convert.ToHexString(sample.Bump(bytes).ToArray()));
        Same(2, (int)bytes[0]);
        Same<string>("ab", sample.Join(["a", "b"]));
        Same<string>("", sample.Join([]));
        Same<string>("x!!", sample.Apply(text => text + "!", "x"));

        nint total = 0;
        foreach (byte b in sample.Bump(bytes)) total += b;
        foreach (var (word, length) in sample.Lengths(["one", "three"])) total += 100 * length;
        foreach (var _ in sample.Lengths([])) total = -1;
        Same(809, total);
        Same(3, sample.Lengths(["one"]).ToDictionary().ToMap().Get("one"));
    }

    class Square(int side)
    {
        public virtual string Name() => "square";

        public (nint, Error) Scale(nint by) => side < 0 ? (0, new ArgumentException("no side").As<Error>()) : (side * by, default);
    }

    sealed class RedSquare() : Square(5)
    {
        public override string Name() => "one";

        public Str Colour() => "red";
    }

    public static void Interfaces()
    {
        Same<(Str, nint)>(("square", 6), sample.Describe(new Square(2).As<sample.Shape>()).OrThrow());
        Same<(Str, nint)>(("red one", 15), sample.Describe(new RedSquare().As<sample.Shape>()).OrThrow());
        Matches("no method Name of type func\\(\\) string", Throws<InvalidCastException>(() => new object().As<sample.Shape>()).Message);

        var square = new Square(1);
        Same(true, square.As<Any>() == square.As<sample.Shape>().v);
        Same(false, square.As<Any>() == new Square(1).As<Any>());
        Same(square, square.As<Any>().ToObject());
        Same("text", "text".As<Any>().ToObject());
        Same(2.5, 2.5.As<Any>().ToObject());
        Same<string>("nil string int32 bytes error shape ", sample.Kinds(Values.Args(null, "a", 1, new byte[1], new Exception(), square)));
        Throws<InvalidCastException>(() => Values.Args(1m));
    }

    public static void Errors()
    {
        Same(4, sample.Half(8).OrThrow());
        Same(true, sample.Half(8).Item2.IsNil);
        var thrown = Throws<GoException>(() => sample.Half(-1).OrThrow());
        Same("negative", thrown.Message);
        Same(true, Go.errors_.Is(thrown.Error, sample.ErrNegative));

        var (_, _, error) = sample.Describe(new Square(-1).As<sample.Shape>());
        thrown = Throws<GoException>(() => Go.fmt_.Errorf("scaling: %w", Values.Args(error)).OrThrow());
        Same("scaling: no side", thrown.Message);
        Same(typeof(ArgumentException), thrown.InnerException?.GetType());
    }

    public static void Panics()
    {
        var panic = Throws<PanicException>(sample.Fail);
        Same("panic: boom", panic.Message);
        Same("boom", panic.Value.ToObject());
        Matches(@"^example.com/sample.explode\(...\)\n\t.*/odd \$\(x\) %41 @\(y\);z.go:8\nexample.com/sample.Fail\(...\)\n\t.*:5\n$", panic.GoStack);
        Matches("z.go:8", panic.ToString());

        panic = PanicException.From(Throws<Exception>(() => sample.Load(default)))!;
        Matches("nil pointer dereference", panic.Message);
        Matches("^example.com/sample.Load", panic.GoStack);
        Same(null, PanicException.From(Throws<Exception>(() => ((string)null!).Trim())));

        var own = new TimeoutException("mine");
        Same(own, Throws<TimeoutException>(() => sample.Guarded(() => throw own)));
        Same(2, sample.Cleaned);
        Same<object?>(own, sample.Recovered(() => throw own).v.ToObject());
    }

    public static void Streams()
    {
        var target = new MemoryStream();
        Same(5, io.Copy(target, new MemoryStream("hello"u8.ToArray())).OrThrow());
        Same("hello", Encoding.UTF8.GetString(target.ToArray()));
        Same(false, ((io.Reader)target).v.Is<io.Closer>());
        ((io.ReadCloser)target).Close().OrThrow();
        Same(typeof(ObjectDisposedException), Throws<GoException>(() => io.ReadAll(target).OrThrow()).InnerException?.GetType());

        var (input, output) = sample.Echo();
        using (var writer = new StreamWriter(new GoStream(input))) writer.Write("there and back");
        Same("there and back", new StreamReader(new GoStream(output)).ReadToEnd());
        Matches("closed pipe", Throws<IOException>(() => new GoStream(input).WriteByte(0)).Message);

        var seekable = new GoStream(Go.strings_.NewReader("abcdef")) { Position = 4 };
        Same((6L, (int)'e', false), (seekable.Length, seekable.ReadByte(), seekable.CanWrite));
    }

    public static void Cancellation()
    {
        using var source = new CancellationTokenSource(50);
        Same<string>("context canceled", sample.Wait(source.Token).Message());
        Same<string>("context canceled", ((Go.context_.Context)source.Token).Err().Message());
        var (soon, _) = sample.Soon();
        Same(true, ((CancellationToken)soon).WaitHandle.WaitOne(60_000));
    }

    public static void Iterators()
    {
        Same("0 1 2", string.Join(' ', sample.Naturals().Take(3)));
        Same(1, sample.Cleaned);
        string all = "";
        foreach (var (i, word) in sample.Indexed(new Str[] { "a", "b" }.ToSeq())) all += $"{i}{word}";
        foreach (var tick in sample.Ticks(3)) all += tick;
        Same("0a1b012", all);
        Task.Run(async () =>
        {
            foreach (var n in sample.Naturals())
            {
                await Task.Delay(1);
                if (n == 20) break;
            }
        }).Wait();
        Same(2, sample.Cleaned);
    }

    public static void TwoModules()
    {
        var (input, output) = sample.Echo();
        Go.github_1com_yuin_goldmark_.Convert(Builtin.ToBytes(sample.Greet("*you*")), input.As<io.Writer>(), []).OrThrow();
        input.Close().OrThrow();
        Same("<p>hello, <em>you</em></p>\n", Encoding.UTF8.GetString(io.ReadAll(output).OrThrow().Span));
    }
}
