// Dates are parsed, moved and formatted.
package main

import (
	"fmt"
	"time"
)

func main() {
	t, err := time.Parse(time.RFC3339, "2024-02-28T23:30:00+02:00")
	later := t.Add(36 * time.Hour).UTC()
	fmt.Println(err, later, later.Weekday(), later.YearDay(), later.Sub(t), t.Unix())
	fmt.Println(later.AddDate(1, 0, -1).Format(time.RFC1123), 1500*time.Microsecond)
}
