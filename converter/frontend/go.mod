module gosharp/frontend

go 1.26
