using fmt = Go.fmt_;
using time = Go.time_;

namespace Go;

/// <summary>Dates are parsed, moved and formatted.</summary>
public static partial class main_ {
    public static void main() {
        var (t, err) = time.Parse(time.RFC3339, S("2024-02-28T23:30:00+02:00"u8));
        var later = time.Time.UTC(time.Time.Add(t, new time.Duration((long)129600000000000)));
        fmt.Println(SliceOf(new Any[] { err.v, ToAny<time.Time>(later), ToAny<time.Weekday>(time.Time.Weekday(later)), ToAny<nint>(time.Time.YearDay(later)), ToAny<time.Duration>(time.Time.Sub(later, t)), ToAny<long>(time.Time.Unix(t)) }));
        fmt.Println(SliceOf(new Any[] { ToAny<Str>(time.Time.Format(time.Time.AddDate(later, 1, 0, -1), time.RFC1123)), ToAny<time.Duration>(new time.Duration(1500000)) }));
    }
}
