#media dei voti
voti=[]
print("inserisci i voti, 0 per finire")
voto=float(input())
while voto!=0:
    if voto<1 or voto>10:
        print("il voto",voto,"non vale")
    else:
        voti.append(voto)
    voto=float(input())
somma=0
for i in range(0,len(voti)):
    somma=somma+voti[i]
media=somma/len(voti)
print("la media è",media)
print("arrotondata",round(media,2),"in pagella",round(media))
print("minimo "+str(min(voti))+" massimo "+str(max(voti)))
if (media>=6):
    print("promosso")
else:
    print("debito")
