namespace Go;

/// <summary>A deleted entry is not visited, and growth visits no entry twice.</summary>
public static partial class main_ {
    public static void main() {
        var m = new Map<nint, bool>();
        for (nint i = 0; i < 100; i++) {
            m.Set(i, true);
        }
        nint visits = 0;
        foreach (var (k, _) in m.Range()) {
            visits++;
            m.Delete(k ^ 1);
        }
        Println([ToAny<nint>(visits), ToAny<nint>(m.Len())]);
        var seen = new Map<nint, nint>();
        foreach (var (k, _) in m.Range()) {
            if (k < 100) {
                seen.Slot(k)++;
                for (nint j = 0; j < 20; j++) {
                    m.Set(1000 + k * 20 + j, true);
                }
            }
        }
        nint total = 0;
        foreach (var (_, n) in seen.Range()) {
            total += n;
        }
        Println([ToAny<nint>(seen.Len()), ToAny<nint>(total), ToAny<nint>(m.Len())]);
    }
}
