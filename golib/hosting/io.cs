// What gosharp adds to package io for C# callers: streams as readers and writers, and back.

using System.IO;
using Golib.Interop;
using io = Go.io_;

namespace Go
{
    public static partial class io_
    {
        public partial struct Reader
        {
            public static implicit operator Reader(Stream stream) => new StreamFile(stream).As<Reader>();
        }

        public partial struct Writer
        {
            public static implicit operator Writer(Stream stream) => new StreamFile(stream).As<Writer>();
        }

        public partial struct ReadWriter
        {
            public static implicit operator ReadWriter(Stream stream) => new StreamFile(stream).As<ReadWriter>();
        }

        public partial struct ReadSeeker
        {
            public static implicit operator ReadSeeker(Stream stream) => new StreamFile(stream).As<ReadSeeker>();
        }

        public partial struct WriteSeeker
        {
            public static implicit operator WriteSeeker(Stream stream) => new StreamFile(stream).As<WriteSeeker>();
        }

        public partial struct ReadWriteSeeker
        {
            public static implicit operator ReadWriteSeeker(Stream stream) => new StreamFile(stream).As<ReadWriteSeeker>();
        }

        public partial struct ReadCloser
        {
            public static implicit operator ReadCloser(Stream stream) => new OwnedStreamFile(stream).As<ReadCloser>();
        }

        public partial struct WriteCloser
        {
            public static implicit operator WriteCloser(Stream stream) => new OwnedStreamFile(stream).As<WriteCloser>();
        }

        public partial struct ReadWriteCloser
        {
            public static implicit operator ReadWriteCloser(Stream stream) => new OwnedStreamFile(stream).As<ReadWriteCloser>();
        }

        public partial struct ReadSeekCloser
        {
            public static implicit operator ReadSeekCloser(Stream stream) => new OwnedStreamFile(stream).As<ReadSeekCloser>();
        }
    }
}

namespace Golib.Interop
{
    /// <summary>A stream with the methods of a Go file. Its exceptions become errors.</summary>
    class StreamFile(Stream stream)
    {
        protected readonly Stream Stream = stream ?? throw new ArgumentNullException(nameof(stream));

        public (nint, Error) Read(Slice<byte> p)
        {
            var (n, error) = Try(() => (nint)Stream.Read(p.Span));
            return (n, n == 0 && p.Len > 0 && error.IsNil ? io.EOF : error);
        }

        public (nint, Error) Write(Slice<byte> p) => Try(() =>
        {
            Stream.Write(p.Span);
            return p.Len;
        });

        // SeekOrigin has the numbers of io.SeekStart, SeekCurrent and SeekEnd.
        public (long, Error) Seek(long offset, nint whence) => Try(() => Stream.Seek(offset, (SeekOrigin)whence));

        protected static (T, Error) Try<T>(Func<T> operation)
        {
            try
            {
                return (operation(), default);
            }
            catch (Exception thrown) when (thrown is not PanicException)
            {
                return (default, thrown.As<Error>());
            }
        }
    }

    /// <summary>A stream that Go may close. Others lack the method, since Go code closes whatever has one.</summary>
    sealed class OwnedStreamFile(Stream stream) : StreamFile(stream)
    {
        public Error Close() => Try(() =>
        {
            Stream.Dispose();
            return default(Unit);
        }).Item2;
    }

    /// <summary>A Go value as a stream. It reads, writes, seeks and closes if the value has that method.</summary>
    public sealed class GoStream : Stream
    {
        readonly io.Reader reader;
        readonly io.Writer writer;
        readonly io.Seeker seeker;
        io.Closer closer;
        // A reader may give an error along with its last bytes.
        Error readError;

        /// <param name="value">A Go reader or writer, in an interface or not.</param>
        public GoStream(object value)
        {
            var any = value.As<Any>();
            (reader, _) = any.TryAssert<io.Reader>();
            (writer, _) = any.TryAssert<io.Writer>();
            (seeker, _) = any.TryAssert<io.Seeker>();
            (closer, _) = any.TryAssert<io.Closer>();
            if (!CanRead && !CanWrite) throw new ArgumentException($"{any.Type?.ToString() ?? "nil"} is no io.Reader or io.Writer", nameof(value));
        }

        public override bool CanRead => !reader.v.IsNil;

        public override bool CanWrite => !writer.v.IsNil;

        public override bool CanSeek => !seeker.v.IsNil;

        public override long Position
        {
            get => Seek(0, SeekOrigin.Current);
            set => Seek(value, SeekOrigin.Begin);
        }

        public override long Length
        {
            get
            {
                long position = Position, length = Seek(0, SeekOrigin.End);
                Position = position;
                return length;
            }
        }

        public override int Read(byte[] buffer, int offset, int count)
        {
            var part = Part(buffer, offset, count, CanRead);
            nint n = 0;
            while (n == 0 && count > 0 && readError.IsNil) (n, readError) = reader.Read(part);
            if (n > 0) return (int)n;
            (var error, readError) = (readError, default);
            if (error.v != io.EOF.v) Check(error);
            return 0;
        }

        public override void Write(byte[] buffer, int offset, int count) => Check(writer.Write(Part(buffer, offset, count, CanWrite)).Item2);

        public override long Seek(long offset, SeekOrigin origin)
        {
            if (!CanSeek) throw new NotSupportedException();
            if (readError.v == io.EOF.v) readError = default;
            var (position, error) = seeker.Seek(offset, (nint)origin);
            Check(error);
            return position;
        }

        /// <summary>It holds nothing back. A Go writer that does has a method of its own.</summary>
        public override void Flush() { }

        public override void SetLength(long value) => throw new NotSupportedException();

        protected override void Dispose(bool disposing)
        {
            (var open, closer) = (closer, default);
            if (!open.v.IsNil) Check(open.Close());
        }

        static Slice<byte> Part(byte[] buffer, int offset, int count, bool isSupported)
        {
            ValidateBufferArguments(buffer, offset, count);
            return isSupported ? SliceOf(buffer).Sub(offset, offset + count, offset + count) : throw new NotSupportedException();
        }

        static void Check(Error error)
        {
            if (!error.IsNil) throw new IOException(error.Message(), new GoException(error));
        }
    }
}
