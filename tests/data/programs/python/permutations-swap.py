def anagrammi(lettere,k=0):
	if k==len(lettere):
		trovati.append("".join(lettere))
	for i in range(k,len(lettere)):
		lettere[k],lettere[i]=lettere[i],lettere[k]
		anagrammi(lettere,k+1)
		lettere[k],lettere[i]=lettere[i],lettere[k] #rimetto a posto

for parola in ["ramo","nonna"]:
	trovati=[]
	anagrammi(list(parola))
	diversi=sorted(set(trovati))
	print(parola.upper()+": "+str(len(trovati))+" anagrammi, diversi "+str(len(diversi)))
	for i in range(0,len(diversi),6):
		print(diversi[i:i+6])
